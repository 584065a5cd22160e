import { boxCodeOf, MOST_CODE_LENGTH } from '../../src/core/roster/boxCode.ts';
import { personOf } from '../../src/core/roster/character.ts';
import { idsInOrder, type Game } from '../../src/core/roster/game/game.ts';
import { LANGUAGES } from '../../src/core/session/languages.ts';
import { emblemOf, outlineIn, type IconSet } from '../../src/scene/emblems/emblemOf.ts';

function alikeEmblems(game: Game, icons: IconSet): string[] {
  const names = new Map<string, string>();
  return game.units.flatMap((unit) => {
    const { person, title } = emblemOf(unit, game, icons);
    const other = names.get(`${person} ${title}`);
    names.set(`${person} ${title}`, unit.name);
    return other ? `“${other}” has the icon and the seal of “${unit.name}”. Give it or its title an icon.` : [];
  });
}

/** What the project asks of its own data, beyond what an import does. A line for each fault. */
export function faultsOf(game: Game, icons: IconSet): string[] {
  const { units, tags, people, titles } = game;
  const persons = new Set(units.flatMap((unit) => [personOf(unit), ...unit.people]));
  const unknownIcons = [...units, ...tags, ...people, ...titles].flatMap(({ icon }) =>
    icon && !outlineIn(icons, icon) ? icon : [],
  );
  const unnamed = tags.flatMap(({ id, names }) =>
    LANGUAGES.flatMap((language) => (names[language] ? [] : `The tag “${id}” has no name in “${language}”.`)),
  );
  const unused = [
    ...tags.flatMap(({ id }) => (units.some((unit) => unit.tags.includes(id)) ? [] : id)),
    ...people.flatMap(({ name }) => (persons.has(name) ? [] : name)),
    ...titles.flatMap(({ phrase }) => (units.some(({ name }) => name.includes(phrase)) ? [] : phrase)),
  ];
  const { length } = boxCodeOf(idsInOrder(game), game);
  return [
    ...unknownIcons.map((icon) => `game-icons.net has no icon named “${icon}”.`),
    ...unnamed,
    ...units.flatMap(({ name, nameJa }) => (nameJa ? [] : `“${name}” has no Japanese name.`)),
    ...unused.map((name) => `No unit has “${name}”.`),
    ...alikeEmblems(game, icons),
    ...(length > MOST_CODE_LENGTH ? [`A full box's code has ${length} characters, over ${MOST_CODE_LENGTH}.`] : []),
  ];
}
