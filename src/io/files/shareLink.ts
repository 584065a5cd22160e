import * as v from 'valibot';
import { sealText, unsealText } from '../../core/format.ts';
import { LIMITS } from '../../core/limits.ts';
import { pack, unpack } from '../../core/pack.ts';
import { isRefused, refuse } from '../../core/refusal.ts';
import type { Character } from '../../core/roster/character.ts';
import { rosterCsv } from './csv.ts';

const SHARED = { schema: v.object({ name: v.string(), csv: v.string() }) };

/** The roster as a link's fragment, which no server sees. It holds the roster and nothing else. */
export function shareFragment(name: string, characters: readonly Character[]): string {
  return `#roster=${pack(sealText(SHARED, { name, csv: rosterCsv(characters) }))}`;
}

export function readSharedRoster(packed: string): v.InferOutput<typeof SHARED.schema> {
  try {
    return unsealText(SHARED, unpack(packed, LIMITS.listBytes));
  } catch (error) {
    return refuse(isRefused(error, 'newer-format') ? 'share-link-newer' : 'share-link-damaged');
  }
}
