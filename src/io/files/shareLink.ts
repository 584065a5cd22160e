import * as v from 'valibot';
import type { Character } from '../../core/roster/character.ts';
import { explainUnreadable } from '../../core/storage/backup.ts';
import { openVersioned, sealVersioned } from '../../core/storage/format.ts';
import { rosterCsv } from './csv.ts';
import { pack, unpack } from './pack.ts';

const sharedSchema = v.object({ name: v.string(), csv: v.string() });

/** The roster as a link's fragment, which no server sees. It holds the roster and nothing else. */
export function shareFragment(name: string, characters: readonly Character[]): string {
  return `#roster=${pack(sealVersioned({ name, csv: rosterCsv(characters) }))}`;
}

export function readSharedRoster(packed: string): v.InferOutput<typeof sharedSchema> {
  try {
    return openVersioned(sharedSchema, unpack(packed));
  } catch (error) {
    throw explainUnreadable('roster link', error);
  }
}
