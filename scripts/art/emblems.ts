import { createHash } from 'node:crypto';
import { bundledUnits } from '../../src/core/roster/bundledUnits.ts';
import { CLASSES, COLORS, namesOf, personOf, plainEmblemId, type Unit } from '../../src/core/roster/character.ts';
import { ELEMENTS } from '../../src/scene/palette.ts';
import choices from './emblems.json' with { type: 'json' };
import type { Emblem } from './emblemSvg.ts';

const CLASS_ICONS = { Attacker: 'crossed-swords', Defender: 'shield', Runner: 'wingfoot' };
const { byUnit, byPerson, byTitle, byCrew }: Record<keyof typeof choices, Record<string, string | undefined>> = choices;

/**
 * A person that nobody has chosen an icon for yet gets their class's. The first phrase of `byTitle` that the title has
 * gives its seal, and units of one title share a pattern.
 */
export function emblemOf(unit: Unit): Emblem {
  const { title } = namesOf(unit);
  const icons = [
    byUnit[unit.id] ?? byPerson[personOf(unit)] ?? CLASS_ICONS[unit.class],
    Object.entries(byTitle).find(([phrase]) => title.includes(phrase))?.[1],
    unit.tags.map((tag) => byCrew[tag]).find(Boolean),
  ];
  const [person = '', seal, crew] = icons.map((icon, place) => (icons.indexOf(icon) === place ? icon : undefined));
  return {
    colors: ELEMENTS[unit.color],
    person,
    title: seal,
    crew,
    pattern: createHash('sha256').update(title).digest().readUInt16BE(),
    power: unit.tags.find((tag) => tag === 'paramecia' || tag === 'zoan' || tag === 'logia'),
  };
}

/** Every emblem by its id: one for each unit, and plain ones for users' own characters. */
export function allEmblems(): Map<string, Emblem> {
  const plain = COLORS.flatMap((color) =>
    CLASSES.map((role) => {
      const emblem = { colors: ELEMENTS[color], person: CLASS_ICONS[role], pattern: 0 };
      return [plainEmblemId(color, role), emblem] as const;
    }),
  );
  return new Map([...bundledUnits.map((unit) => [unit.id, emblemOf(unit)] as const), ...plain]);
}
