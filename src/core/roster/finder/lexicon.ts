import type { Character } from '../character.ts';
import type { Role, Terms } from './terms.ts';
import { isKana, isKanji, isTypoOf, keyOf, soundOf } from './words.ts';

const ROLES: Role[] = ['person', 'title', 'aside', 'trait'];
const MOST_WORDS_IN_TERM = 5;
const MOST_LETTERS_TO_SPLIT = 40;
/** Each word of a text is one bit of a number. */
export const MOST_WORDS = 30;

/** The words of a text that a character answers to, as bits, in each role. */
export type Answers = Record<Role, number>;

export interface Reading {
  words: Omit<Word, 'keys'>[];
  answers: Map<Character, Answers>;
}

export interface Lexicon {
  /** With `isUnfinished`, the last word may be the start of one, and so is a guess. */
  read(words: readonly string[], isUnfinished: boolean): Reading;
}

interface Word {
  text: string;
  keys: string[];
  isGuess: boolean;
  /** It is spelled as the game spells it, and was not found by its sound or within a longer word. */
  isExact?: boolean;
}

function addTo<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Each run of neighbouring words, as one key and as bits. */
function phrasesOf(keys: readonly string[]): { key: string; bits: number }[] {
  return keys.flatMap((_, start) =>
    keys.slice(start, start + MOST_WORDS_IN_TERM).map((_key, more) => ({
      key: keys.slice(start, start + more + 1).join(''),
      bits: (2 ** (more + 1) - 1) << start,
    })),
  );
}

/** Knows which characters each word or phrase can stand for. */
export function createLexicon(characters: readonly Character[], termsOf: (character: Character) => Terms): Lexicon {
  const meanings = new Map<string, { character: Character; role: Role }[]>();
  for (const character of characters) {
    const terms = termsOf(character);
    for (const role of ROLES) {
      const meaning = { character, role };
      for (const key of terms[role]) if (meanings.get(key)?.at(-1) !== meaning) addTo(meanings, key, meaning);
    }
  }
  meanings.delete('');
  const allKeys = [...meanings.keys()];
  const bySound = new Map<string, string[]>();
  for (const key of allKeys) if (key.length > (isKana(key) ? 1 : 2)) addTo(bySound, soundOf(key), key);

  // One typo leaves a word's first or last letter as it is.
  const endsOf = (key: string, length: number): string[] => [`${length}<${key[0]}`, `${length}>${key.at(-1)}`];
  const byEnds = new Map<string, string[]>();
  for (const key of allKeys) for (const end of endsOf(key, key.length)) addTo(byEnds, end, key);
  const typosOf = (typed: string): string[] =>
    [0, 1, -1]
      .flatMap((more) => endsOf(typed, typed.length + more))
      .flatMap((end) => byEnds.get(end)?.filter((known) => isTypoOf(typed, known)) ?? []);

  const spelled = (text: string): string[] | undefined => (meanings.has(keyOf(text)) ? [keyOf(text)] : undefined);
  const spelledOrSaid = (text: string): string[] | undefined => spelled(text) ?? bySound.get(soundOf(keyOf(text)));

  /** Words that were written without spaces, if all of the text is known words. */
  function split(text: string): Word[] | undefined {
    const shortest = isKanji(text) ? 1 : isKana(text) ? 2 : 3;
    const wordsFrom = new Map<number, Word[]>([[text.length, []]]);
    for (let start = text.length - shortest; start >= 0; start--) {
      for (const [end, rest] of wordsFrom) {
        const part = text.slice(start, end);
        const keys = part.length >= shortest && (isKana(text) ? spelledOrSaid(part) : spelled(part));
        if (!keys) continue;
        wordsFrom.set(start, [{ text: part, keys, isGuess: false }, ...rest]);
        break;
      }
    }
    return wordsFrom.get(0);
  }

  /** Nobody makes one typo twice, so a word that is repeated, as in a Devil Fruit's name, is meant as it stands. */
  function makeOut(text: string, isRepeated: boolean): Word[] {
    if (isRepeated) return [{ text, keys: [], isGuess: true }];
    const said = spelledOrSaid(text);
    if (said) return [{ text, keys: said, isGuess: false }];
    const key = keyOf(text);
    const near = /^\d/.test(key) ? [] : [...new Set([...new Set([key, text])].flatMap(typosOf))];
    const parts = near.length === 0 && text.length <= MOST_LETTERS_TO_SPLIT && !/^\d/.test(key) && split(text);
    return parts || [{ text, keys: near, isGuess: true }];
  }

  const keysLike = (key: string, isStart: boolean): string[] =>
    isStart ? allKeys.filter((known) => known.startsWith(key)) : meanings.has(key) ? [key] : [];

  function knownPhrases(keys: readonly string[], isUnfinished: boolean): { key: string; bits: number }[] {
    const lastBit = isUnfinished ? 1 << (keys.length - 1) : 0;
    return phrasesOf(keys).flatMap(({ key, bits }) =>
      keysLike(key, (bits & lastBit) !== 0).map((known) => ({ key: known, bits })),
    );
  }

  return {
    read(typed, isUnfinished) {
      const asTyped = knownPhrases(typed.map(keyOf), isUnfinished);
      const knownBits = asTyped.reduce((all, { bits }) => all | bits, 0);
      const isKnown = (place: number): boolean => (knownBits & (1 << place)) !== 0;
      const words = typed
        .flatMap((text, place) => {
          const isGuess = isUnfinished && place === typed.length - 1;
          const isRepeated = !isKana(text) && (typed[place - 1] === text || typed[place + 1] === text);
          return isKnown(place) ? { text, keys: [keyOf(text)], isGuess, isExact: !isGuess } : makeOut(text, isRepeated);
        })
        .slice(0, MOST_WORDS);
      const mended = words.map(({ text, keys }) => keys[0] ?? keyOf(text));
      const phrases = typed.every((_, place) => isKnown(place))
        ? asTyped
        : [
            ...knownPhrases(mended, isUnfinished),
            ...words.flatMap(({ keys }, place) => keys.map((key) => ({ key, bits: 1 << place }))),
          ];

      const answers = new Map<Character, Answers>();
      for (const { key, bits } of phrases) {
        for (const { character, role } of meanings.get(key) ?? []) {
          const own = answers.get(character) ?? { person: 0, title: 0, aside: 0, trait: 0 };
          own[role] |= bits;
          answers.set(character, own);
        }
      }
      return { words, answers };
    },
  };
}
