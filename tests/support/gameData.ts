import { namesOf } from '../../src/core/roster/character.ts';
import data from '../../src/core/roster/game/game-data.json' with { type: 'json' };

export const BUNDLED_DATA = data;
export const UNIT_COUNT = data.units.length;
export const FEATURED_COUNT = data.units.filter(({ featured }) => featured).length;

export const NEW_UNIT = {
  title: 'Laugh Tale',
  name: 'Gaban',
  color: 'Blue',
  class: 'Runner',
  rarity: 'EX',
  featured: true,
  ja: 'ラフテル ギャバン',
  tags: ['roger', 'laugh-tale'],
};

/** The bundled data with a new unit, of a new person and with a new tag. */
export const newerData = (changes = {}) => ({
  ...data,
  version: '2999-01-01',
  tags: [...data.tags, { id: 'laugh-tale', group: 'sea', names: { en: 'Last island' } }],
  people: [...data.people, { name: 'Gaban', icon: 'battle-axe', nicknames: ['Mountain Eater'] }],
  units: [...data.units, NEW_UNIT],
  ...changes,
});

/** Data that follows on any game, however few its units, with one more. */
export function successorOf({ version, units }) {
  const rowOf = (unit) => ({ ...NEW_UNIT, ...namesOf(unit), id: unit.id, color: unit.color, class: unit.class });
  const added = { ...NEW_UNIT, title: `Number ${units.length}` };
  return newerData({
    version: `${Number(version.slice(0, 4)) + 1}-01-01`,
    units: [...units.toReversed().map(rowOf), added],
  });
}
