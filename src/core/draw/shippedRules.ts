import { PLAIN_RULES, type Rules } from './rules.ts';

const FAIR = { everyClass: true, mostEx: 2, sides: 'equal-rarities' } as const;

/** The presets that come with the program. Remote calls name them by these keys, and pages by the catalogue. */
export const SHIPPED_RULES = {
  none: PLAIN_RULES,
  'fair-fight': { ...PLAIN_RULES, ...FAIR },
  tournament: { ...PLAIN_RULES, ...FAIR, mostEx: 1, differentColors: true, differentPeople: true },
  duel: { ...PLAIN_RULES, isOneOnOne: true, sides: 'equal-rarities', differentPeople: true },
  'no-cola': { ...PLAIN_RULES, banned: ['cola'] },
  'mirror-match': { ...PLAIN_RULES, sides: 'mirrored' },
  'runner-and-defender': { ...PLAIN_RULES, firstCard: ['Runner'], secondCard: ['Defender'] },
  'common-ground': { ...PLAIN_RULES, sharedTag: true, differentPeople: true, differentColors: true },
  underdogs: { ...PLAIN_RULES, firstCard: ['4', '3', '2'], secondCard: ['4', '3', '2'] },
} satisfies Record<string, Rules>;

export type ShippedRules = keyof typeof SHIPPED_RULES;
export const SHIPPED_RULE_NAMES = Object.keys(SHIPPED_RULES) as ShippedRules[];
