import { isOwnCharacter, RARITIES, rarityLabel, type Character } from '../../../core/roster/character.ts';
import type { Game } from '../../../core/roster/game/game.ts';
import { t } from '../../../io/messages/t.ts';
import { personName } from './personName.ts';

export const GROUPINGS = ['person', 'rarity', 'newest'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Group {
  label: string;
  characters: readonly Character[];
}

/** A place in the box: a character, or the heading of the group that follows. */
export type Cell = Character | Group;

export const isGroup = (cell: Cell): cell is Group => 'characters' in cell;

/** Within a group the characters keep their order, which is newest first. */
function groupedBy(characters: readonly Character[], labelOf: (character: Character) => string): Group[] {
  const groups = new Map<string, Character[]>();
  for (const character of characters) {
    const label = labelOf(character);
    const members = groups.get(label) ?? [];
    members.push(character);
    groups.set(label, members);
  }
  return [...groups].map(([label, members]) => ({ label, characters: members }));
}

/** Most people have one version. They share the last group, in the order of their names. */
function byPerson(characters: readonly Character[], game: Game): Group[] {
  const groups = groupedBy(characters, ({ people }) => personName(people[0] ?? '', game)).sort(
    (a, b) => b.characters.length - a.characters.length || a.label.localeCompare(b.label),
  );
  const singles = groups.flatMap((group) => (group.characters.length === 1 ? group.characters : []));
  return [...groups.filter((group) => group.characters.length > 1), { label: t('box.others'), characters: singles }];
}

export const byRarity = (characters: readonly Character[]): Group[] =>
  RARITIES.map((rarity) => ({
    label: rarityLabel(rarity),
    characters: characters.filter((character) => character.rarity === rarity),
  }));

const GROUPERS: Record<Grouping, (characters: readonly Character[], game: Game) => Group[]> = {
  person: byPerson,
  rarity: byRarity,
  newest: (characters) => groupedBy(characters, (own) => t(isOwnCharacter(own) ? 'box.own' : 'box.newestFirst')),
};

export const cellsOf = (characters: readonly Character[], grouping: Grouping, game: Game): Cell[] =>
  GROUPERS[grouping](characters, game).flatMap((group) =>
    group.characters.length > 0 ? [group, ...group.characters] : [],
  );
