import crc32 from 'crc-32';
import {
  namesOf,
  personOf,
  type Character,
  type CharacterClass,
  type Color,
  type Unit,
} from '../../core/roster/character.ts';
import type { Game } from '../../core/roster/game/game.ts';
import { colorsOfCard, ELEMENTS } from '../palette.ts';
import type { Emblem } from './emblemSvg.ts';

const CLASS_ICONS = { Attacker: 'crossed-swords', Defender: 'shield', Runner: 'wingfoot' };

/** The icons of game-icons.net by name, as Iconify has them. */
export type IconSet = Partial<Record<string, { body: string }>>;

/** An icon's outline as SVG path data, in a square of 512. */
export const outlineIn = (icons: IconSet, name = ''): string | undefined =>
  /\sd="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1];

export const plainEmblemOf = (color: Color, role: CharacterClass, icons: IconSet): Emblem => ({
  colors: ELEMENTS[color],
  person: outlineIn(icons, CLASS_ICONS[role]) ?? '',
  pattern: 0,
});

/** A kind has its class's sign or its crew's, and a die for its seal. */
export const kindEmblemOf = (kind: Character, { tags }: Game, icons: IconSet): Emblem => ({
  colors: colorsOfCard(kind),
  person: outlineIn(icons, tags.find(({ id }) => id === kind.tags[0])?.icon ?? CLASS_ICONS[kind.class]) ?? '',
  title: outlineIn(icons, 'perspective-dice-six-faces-random'),
  pattern: 6,
  power: 'zoan',
});

/** A person with no icon gets their class's. Units of one title share a pattern. */
export function emblemOf(unit: Unit, { people, titles, tags }: Game, icons: IconSet): Emblem {
  const { title } = namesOf(unit);
  const plain = plainEmblemOf(unit.color, unit.class, icons);
  const names = [
    unit.icon ?? people.find(({ name }) => name === personOf(unit))?.icon,
    titles.find(({ phrase, icon }) => icon && title.includes(phrase))?.icon,
    unit.tags.map((own) => tags.find(({ id }) => id === own)?.icon).find(Boolean),
  ];
  const [person = plain.person, seal, crew] = names.map((name, place) =>
    names.indexOf(name) === place ? outlineIn(icons, name) : undefined,
  );
  return {
    colors: plain.colors,
    person,
    title: seal,
    crew,
    pattern: crc32.str(title) >>> 0,
    power: unit.tags.find((tag) => tag === 'paramecia' || tag === 'zoan' || tag === 'logia'),
  };
}
