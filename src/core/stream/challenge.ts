import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { isOwnCharacter, type Character } from '../roster/character.ts';
import { fold } from '../roster/fold.ts';
import { currentRosterAtom } from '../roster/library.ts';
import { versionedSlice } from '../storage/slice.ts';
import type { Picker } from '../table/chance.ts';

export const LOSS_RULES = ['return', 'eliminate', 'restart'] as const;
export type LossRule = (typeof LOSS_RULES)[number];

export const challengeSchema = v.object({
  rosterId: v.string(),
  rule: v.picklist(LOSS_RULES),
  /** Empty for a run by chance. */
  seed: v.string(),
  won: v.array(v.string()),
  out: v.array(v.string()),
  /** Losses by character id in this attempt. In a seeded run each sends the character to the back of the order. */
  losses: v.record(v.string(), v.number()),
  streak: v.number(),
  attempt: v.number(),
  /** The last draw that got an outcome, and when. */
  judgedDrawId: v.nullable(v.string()),
  judgedAt: v.number(),
});
export type Challenge = v.InferOutput<typeof challengeSchema>;

export const challengeSlice = versionedSlice('opbrChallenge', v.nullable(challengeSchema), null);

/** A challenge belongs to its roster, and rests while another roster is chosen. */
export const activeChallengeAtom = atom((get): Challenge | null => {
  const challenge = get(challengeSlice.atom);
  return challenge?.rosterId === get(currentRosterAtom).id ? challenge : null;
});

export type Finish = 'won' | 'out';

/** The roster's characters that the challenge is done with. */
export const finishedAtom = atom((get): ReadonlyMap<string, Finish> => {
  const challenge = get(activeChallengeAtom);
  if (!challenge) return new Map();
  const members = new Set(get(currentRosterAtom).members);
  const entries = (finish: Finish): [string, Finish][] =>
    challenge[finish].filter((id) => members.has(id)).map((id) => [id, finish]);
  return new Map([...entries('won'), ...entries('out')]);
});

/** FNV-1a with a final mix. Streamers race on this order across versions, so it must never change. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Takes the next character of the seed's order, which does not depend on how a roster happens to be sorted. */
export function seededPicker({ seed, attempt, losses }: Challenge): Picker {
  const placeOf = (character: Character): number => {
    const identity = isOwnCharacter(character) ? fold(character.name) : character.id;
    return (losses[character.id] ?? 0) * 2 ** 32 + hash(`${fold(seed)}\n${attempt}\n${identity}`);
  };
  return (candidates) =>
    candidates.map((character) => ({ character, place: placeOf(character) })).sort((a, b) => a.place - b.place)[0]
      ?.character;
}
