import Papa from 'papaparse';
import { isArtId, type Character } from '../../core/roster/character.ts';
import type { HistoryEntry } from '../../core/stream/history.ts';

/** The mark makes Excel read UTF-8. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
function toCsv(fields: string[], data: (string | number)[][]): Blob {
  return new Blob(['\ufeff', Papa.unparse({ fields, data }, { escapeFormulae: /^'*[=+\-@\t\r]/ }), '\r\n'], {
    type: 'text/csv',
  });
}

export const ROSTER_FIELDS = ['name', 'color', 'class', 'rarity', 'weight', 'image', 'id'] as const;

/** Own art is no address, and travels in backups only. */
export const rosterCells = ({
  name,
  color,
  class: role,
  rarity,
  weight,
  image,
  id,
}: Character): (string | number)[] => [name, color, role, rarity, weight, isArtId(image) ? '' : (image ?? ''), id];

export const rosterCsv = (characters: readonly Character[]): Blob =>
  toCsv([...ROSTER_FIELDS], characters.map(rosterCells));

export function historyCsv(history: readonly HistoryEntry[]): Blob {
  return toCsv(
    ['time', 'asked by', 'first', 'second', 'outcome', 'chat chose'],
    history.map(({ at, requestedBy = '', cards, outcome = '', votedFor }) => [
      new Date(at).toISOString(),
      requestedBy,
      cards[0]?.name ?? '',
      cards[1]?.name ?? '',
      outcome,
      cards.find(({ id }) => id === votedFor)?.name ?? '',
    ]),
  );
}
