import { dequal } from 'dequal/lite';
import type { Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { below } from '../draw/chance.ts';
import { handicapSchema, SHIPPED_HANDICAPS, type Handicap } from '../draw/seats.ts';
import { LIMITS } from '../limits.ts';
import type { Randomness } from '../ports.ts';
import { refuse } from '../refusal.ts';
import { cleanText } from '../roster/cleanName.ts';
import { countSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';

const percentSchema = v.pipe(countSchema, v.maxValue(100));
const SHIPPED: Handicap[] = SHIPPED_HANDICAPS.map((code) => ({ code }));

export const handicapsSlice = defineSlice({
  name: 'handicaps',
  schema: v.object({
    list: v.array(handicapSchema),
    /** Each seat's chance to be dealt one. */
    percent: percentSchema,
  }),
  initial: { list: SHIPPED, percent: 0 },
  undo: 'exact',
});

const needsTwoCards = (handicap: Handicap): boolean => 'code' in handicap && handicap.code.includes('switch');

export function dealHandicap(get: Getter, cardCount: number, random: Randomness): { handicap?: Handicap } {
  const { list: all, percent } = get(handicapsSlice.atom);
  const list = all.filter((own) => cardCount > 1 || !needsTwoCards(own));
  const handicap = percent > 0 && list.length > 0 && below(100, random) < percent && list[below(list.length, random)];
  return handicap ? { handicap } : {};
}

const isIn = (list: readonly Handicap[], handicap: Handicap): boolean => list.some((own) => dequal(own, handicap));

export const HANDICAP_COMMANDS = [
  defineCommand(
    'set-handicap-chance',
    { percent: percentSchema },
    ({ percent }, { draft }) => {
      handicapsSlice.of(draft).percent = percent;
    },
    { replaces: (_command, get) => get(handicapsSlice.atom).percent },
  ),

  // Rewording one `replaces` it where it stands.
  defineCommand('put-handicap', { text: v.string(), replaces: v.optional(handicapSchema) }, (command, context) => {
    const { list } = context.get(handicapsSlice.atom);
    const handicap = { text: cleanText(command.text) || refuse('name-missing') };
    if (handicap.text.length > LIMITS.handicapLength) refuse('handicap-too-long', { most: LIMITS.handicapLength });
    if (isIn(list, handicap)) refuse('handicap-repeated');
    const place = list.findIndex((own) => dequal(own, command.replaces));
    if (place < 0 && list.length >= LIMITS.handicaps) refuse('handicaps-too-many', { most: LIMITS.handicaps });
    handicapsSlice.of(context.draft).list[place < 0 ? list.length : place] = handicap;
  }),

  defineCommand('remove-handicap', { handicap: handicapSchema }, ({ handicap }, { get, draft }) => {
    handicapsSlice.of(draft).list = get(handicapsSlice.atom).list.filter((own) => !dequal(own, handicap));
  }),

  defineCommand('restore-handicaps', {}, (_command, { get, draft }) => {
    const { list } = get(handicapsSlice.atom);
    handicapsSlice.of(draft).list = [...list, ...SHIPPED.filter((own) => !isIn(list, own))].slice(0, LIMITS.handicaps);
  }),
] as const;
