// The format, the rules and the bans in one short line, for a viewer who has just come.
import { dequal } from 'dequal/lite';
import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { namedChip, type Chip } from '../draw/filters.ts';
import { rulePresetsSlice } from '../draw/presets.ts';
import { rulesAtom, wholeRules, type Rules } from '../draw/rules.ts';
import { SHIPPED_RULE_NAMES, SHIPPED_RULES } from '../draw/shippedRules.ts';
import { bansAtom } from '../play/bans.ts';
import { clauseSchema, type Clause } from '../play/clause.ts';
import { runAtom } from '../play/run.ts';
import { tagsAtom } from '../roster/game/gameSlice.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { formatAtom } from './open.ts';

const MOST_RULES = 3;
const MOST_LISTED = 3;
/** A character's name is far longer than a chip's. */
const MOST_NAMED = 2;

export const termsLineSchema = v.array(clauseSchema);

function listing(get: Getter, chips: readonly Chip[], cardIds: readonly string[] = []): Omit<Clause, 'code'> {
  const [cards, listed] = [resolve(get(catalogAtom), cardIds), chips.slice(0, MOST_LISTED)];
  const named = cards.slice(0, Math.min(MOST_NAMED, MOST_LISTED - listed.length));
  return {
    chips: listed.map((chip) => namedChip(chip, get(tagsAtom))),
    cards: named.map(({ name, nameJa }) => ({ name, ...(nameJa && { nameJa }) })),
    others: chips.length + cards.length - listed.length - named.length,
  };
}

function eachRule(get: Getter, rules: Rules): Clause[] {
  const { firstCard, secondCard, mostEx, sides } = rules;
  const cardRules = dequal(firstCard, secondCard) ? [firstCard] : [[], firstCard, secondCard];
  const switches = (['everyClass', 'differentColors', 'differentPeople', 'sharedTag'] as const).filter(
    (rule) => rules[rule],
  );
  return [
    ...cardRules.flatMap((chips, card): Clause[] =>
      chips.length > 0 ? [{ code: 'card', values: { card }, ...listing(get, chips) }] : [],
    ),
    ...(mostEx === null ? [] : [{ code: 'mostEx', values: { count: mostEx } } as const]),
    ...[...(sides === 'free' ? [] : [sides === 'mirrored' ? sides : 'equalRarities']), ...switches].map(
      (rule): Clause => ({ code: 'rule', values: { rule } }),
    ),
  ];
}

/** A preset's name, and the first of the rules that apply. */
function clausesOfRules(get: Getter, applying: Rules): Clause[] {
  const [rules, each] = [get(rulesAtom), eachRule(get, applying)];
  const own = get(rulePresetsSlice.atom).saved.find((preset) => dequal(wholeRules(preset.rules), rules));
  const shipped = SHIPPED_RULE_NAMES.find((name) => dequal(SHIPPED_RULES[name], rules));
  const preset: Clause[] = own
    ? [{ code: 'ownPreset', values: { name: own.name } }]
    : shipped
      ? [{ code: 'preset', values: { name: shipped } }]
      : [];
  const appliesWhole = each.length === eachRule(get, rules).length && (each.length > 0 || applying.isOneOnOne);
  const named = appliesWhole ? preset : [];
  const shown = each.slice(0, each.length + named.length > MOST_RULES ? MOST_RULES - 1 : MOST_RULES);
  const count = each.length - shown.length;
  return [...named, ...shown, ...(count > 0 ? [{ code: 'moreRules', values: { count } } as const] : [])];
}

/** Null where there is nothing to say, as for a plain draw in Solo. */
export const termsLineAtom = atom((get): Clause[] | null => {
  const format = get(formatAtom);
  const [played, rules, match] = [format.clausesOf(get), get(format.rules), get(format.match)];
  if (!played) return null;
  const bannedIds = [
    ...((get(runAtom)?.terms ?? (match?.outcome ? undefined : match))?.banned ?? []).map(({ id }) => id),
    ...get(bansAtom).flatMap(([id, { isSpent }]) => (isSpent && (match?.outcome ?? !match) ? [] : id)),
  ];
  const bans: Clause = { code: 'banned', ...listing(get, rules.banned, [...new Set(bannedIds)]) };
  const clauses = [
    ...played,
    ...clausesOfRules(get, rules),
    ...(bans.chips?.length || bans.cards?.length ? [bans] : []),
  ];
  return clauses.length > 0 ? clauses : null;
});
