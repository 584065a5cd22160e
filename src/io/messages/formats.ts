import { formats } from '@lingui/core';
import { localeFor } from '../../core/session/languages.ts';
import { spokenLanguage } from './t.ts';

const locale = (): string => localeFor(spokenLanguage(), globalThis.navigator?.languages ?? []);

export const formatTime = (atMs: number, options: Intl.DateTimeFormatOptions): string =>
  formats.date(locale(), new Date(atMs), options);

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes < 1024 ** 2 ? ['kilobyte', Math.ceil(bytes / 1024)] : ['megabyte', bytes / 1024 ** 2];
  return formats.number(locale(), size, { style: 'unit', unit, maximumFractionDigits: 1 });
}

export const formatPercent = (share: number, decimals = 0): string =>
  formats.number(locale(), share, { style: 'percent', maximumFractionDigits: decimals });
