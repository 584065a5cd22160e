import * as v from 'valibot';
import { readRows, type RosterList } from '../../core/import/readRows.ts';
import type { Character } from '../../core/roster/character.ts';
import { explainUnreadable } from '../../core/storage/backup.ts';
import { openVersioned, sealVersioned } from '../../core/storage/slice.ts';
import { ROSTER_FIELDS, rosterCells } from './csv.ts';
import { pack, unpack } from './pack.ts';

const sharedSchema = v.object({ name: v.string(), rows: v.array(v.array(v.string())) });

/** The roster as a link's fragment, which no server sees. It holds the roster and nothing else. */
export function shareFragment(name: string, characters: readonly Character[]): string {
  // An own character's id means nothing to a friend, and would be most of the link.
  const rows = characters.map((character) =>
    rosterCells(character).map((cell) => String(cell).replace(/^own-[0-9a-f-]{36}$/, '')),
  );
  return `#roster=${pack(sealVersioned({ name, rows }))}`;
}

export function readSharedRoster(packed: string): RosterList {
  try {
    const { name, rows } = openVersioned(sharedSchema, unpack(packed));
    return {
      ...readRows([ROSTER_FIELDS, ...rows].map((cells, line) => ({ line, cells }))),
      title: name,
      unit: 'Entry',
    };
  } catch (error) {
    throw explainUnreadable('roster link', error);
  }
}
