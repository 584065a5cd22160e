import { oncePer } from '../../oncePer.ts';
import { namesOf, type Character } from '../character.ts';
import type { Game } from '../game/game.ts';
import { TRAIT_WORDS, TRAITS } from '../traitWords.ts';
import { isKanji, keyOf, phraseKeyOf, wordsOf } from './words.ts';

/**
 * What a term says about a character. `person` says who it is, `title` is a word of its title, `aside` is what players
 * call that title, and `trait` is its color, class or rarity.
 */
export type Role = 'person' | 'title' | 'aside' | 'trait';

/** Everything by which one character can be found, as keys. */
export type Terms = Record<Role, string[]>;

/** Parts of a name that do not say who is meant. */
const COMMON_WORDS = new Set(
  'all baby bear black blanc captain cat chin doc don kung mask mont page pink prince sniper van'.split(' '),
);

/** The game data's nicknames, as keys. */
interface Nicknames {
  people: Map<string, { names: string[]; keys: string[] }>;
  titles: { phrase: string; keys: string[] }[];
}

const nicknamesOf = ({ people, titles }: Game): Nicknames => ({
  people: new Map(
    people.map(({ name, nicknames = [] }) => {
      const names = nicknames.flatMap((nickname) => nickname.split('・'));
      return [name, { names, keys: names.map(phraseKeyOf) }];
    }),
  ),
  titles: titles.flatMap(({ phrase, nicknames }) => (nicknames ? { phrase, keys: nicknames.map(phraseKeyOf) } : [])),
});

const TRAIT_KEYS = new Map(
  TRAITS.flatMap((trait) => Object.entries<string>(TRAIT_WORDS[trait])).map(([value, words]) => [
    value,
    words.split(' ').map(phraseKeyOf),
  ]),
);

const keysOf = (text: string): string[] => wordsOf(text).map(keyOf);
const pairsOf = (keys: readonly string[]): string[] => keys.slice(1).map((key, place) => keys[place] + key);
const saysWho = (key: string): boolean => key.length > 2 && !COMMON_WORDS.has(key) && !/^\d/.test(key);

/** Nothing marks the words in a run of kanji, so every stretch of it may be one. */
function stretchesOf(key: string): string[] {
  if (!isKanji(key)) return [key];
  return key
    .split('')
    .flatMap((_, start) => Array.from(key.slice(start), (_letter, more) => key.slice(start, start + more + 1)));
}

/** A Japanese name runs on from its title, so the person's words are taken out of it. */
const japaneseTitleOf = (nameJa: string, personNames: readonly string[]): string =>
  personNames.reduce((rest, name) => {
    const place = /^[ -~]+$/.test(name) ? -1 : rest.lastIndexOf(name);
    return place < 0 ? rest : `${rest.slice(0, place)} ${rest.slice(place + name.length)}`;
  }, nameJa);

/** The words of a character's title alone. */
export const titleKeysOf = oncePer((character: Character) => keysOf(namesOf(character).title));

function workOut(character: Character, { people, titles }: Nicknames): Terms {
  const { name } = namesOf(character);
  const names = [...new Set([name, ...character.people])].map(keysOf);
  const known = character.people.flatMap((person) => people.get(person) ?? []);
  const personNames = known.flatMap((person) => person.names);
  const wholeTitle = titleKeysOf(character);
  return {
    person: [
      ...names.flatMap((keys) => [...keys.filter(saysWho), ...pairsOf(keys), keys.join('')]),
      ...known.flatMap(({ keys }) => keys),
      ...character.nicknames.map(phraseKeyOf),
    ],
    title: [
      ...names.flat(),
      ...wholeTitle,
      ...pairsOf(wholeTitle),
      ...keysOf(japaneseTitleOf(character.nameJa ?? '', personNames)).flatMap(stretchesOf),
    ],
    aside: titles.flatMap(({ phrase, keys }) => (character.name.includes(phrase) ? keys : [])),
    trait: TRAITS.flatMap((trait) => TRAIT_KEYS.get(character[trait]) ?? []),
  };
}

/** An edit makes a new catalog, in which nearly all characters are the same as before. */
export const termsIn = oncePer((game: Game) => {
  const nicknames = nicknamesOf(game);
  return oncePer((character: Character) => workOut(character, nicknames));
});
