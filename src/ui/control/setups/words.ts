import { formatTime } from '../../../io/messages/formats.ts';
import { t } from '../../../io/messages/t.ts';

export const setupName = ({ name }: { name: string }): string => name || t('setups.unnamed');

export const whenOf = (atMs: number): string => formatTime(atMs, { dateStyle: 'medium', timeStyle: 'short' });
