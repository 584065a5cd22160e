import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { refuse } from '../refusal.ts';
import { idSchema } from '../roster/character.ts';
import { catalogAtom } from '../roster/library.ts';
import { timeSchema } from '../schemas.ts';
import { defineSlice, type State } from '../slice.ts';
import { countMatches, logSlice } from './matchLog.ts';

/** How long a ban lasts at most, and how long a viewer counts as having played. */
export const EVENING_MS = 12 * 60 * 60 * 1000;

export const BAN_SPANS = ['match', 'evening'] as const;
const spanSchema = v.picklist(BAN_SPANS);

const banSchema = v.object({
  span: spanSchema,
  endsAt: timeSchema,
  /** A solo match has no outcome to end its bans. Once it is drawn they are spent, and hold only for its rerolls. */
  isSpent: v.boolean(),
});
export type Ban = v.InferOutput<typeof banSchema>;

export const bansSlice = defineSlice({
  name: 'bans',
  schema: v.object({ byId: v.record(idSchema, banSchema) }),
  initial: { byId: {} },
  undo: 'exact',
});

export const bansAtom = atom((get) => Object.entries(get(bansSlice.atom).byId));

export const bannedIdsAtom = atom(
  (get): ReadonlySet<string> => new Set(get(bansAtom).flatMap(([id, { isSpent }]) => (isSpent ? [] : id))),
);

function lift(draft: State, isOver: (ban: Ban, id: string) => boolean): void {
  const { byId } = bansSlice.of(draft);
  for (const [id, ban] of Object.entries(byId)) if (isOver(ban, id)) delete byId[id];
}

export const endMatchBans = (draft: State): void => lift(draft, ({ span }) => span === 'match');

export function spendMatchBans(draft: State): void {
  lift(draft, ({ isSpent }) => isSpent);
  for (const ban of Object.values(bansSlice.of(draft).byId)) ban.isSpent = ban.span === 'match';
}

export const BAN_COMMANDS = [
  defineCommand(
    'ban',
    { characterId: idSchema, span: spanSchema },
    ({ characterId, span }, { get, draft, nowMs }) => {
      if (!get(catalogAtom).has(characterId)) refuse('character-gone');
      bansSlice.of(draft).byId[characterId] = { span, endsAt: nowMs + EVENING_MS, isSpent: false };
    },
    {
      undo: 'play',
      replaces: ({ characterId, span }, get) => [
        get(bansSlice.atom).byId[characterId]?.span,
        span === 'match' && countMatches(get(logSlice.atom)),
      ],
    },
  ),

  defineCommand(
    'lift-bans',
    { ids: v.array(idSchema) },
    ({ ids }, { draft }) => lift(draft, (_ban, id) => ids.includes(id)),
    { undo: 'play', replaces: ({ ids }, get) => ids.map((id) => get(bansSlice.atom).byId[id]?.span) },
  ),

  defineCommand('end-bans', {}, (_command, { draft, nowMs }) => lift(draft, ({ endsAt }) => endsAt <= nowMs), {
    undo: 'skips',
  }),
] as const;
