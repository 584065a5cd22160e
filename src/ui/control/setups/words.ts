import { formatTime } from '../../../io/messages/formats.ts';
import { t } from '../../../io/messages/t.ts';
import type { Setup } from '../../../io/transport/relay/setups.ts';

type Named = Pick<Setup, 'session' | 'name'>;

/** Where several have no name, the start of their ids tells them apart. */
export function nameAmong(all: readonly Named[], { session, name }: Named): string {
  const hasNamesake = all.some((other) => !other.name && other.session !== session);
  return name || (hasNamesake ? `${t('setups.unnamed')} ${session.slice(0, 4)}` : t('setups.unnamed'));
}

export const whenOf = (atMs: number): string => formatTime(atMs, { dateStyle: 'medium', timeStyle: 'short' });
