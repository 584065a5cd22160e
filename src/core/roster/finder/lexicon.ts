import type { Character } from '../character.ts';
import { TRAIT_KEYS, type Role, type Terms } from './terms.ts';
import { isKana, isKanji, isTypoOf, keyOf, soundOf } from './words.ts';

const NAME_ROLES = ['person', 'title', 'aside'] as const;
const ENDS = [0, -1] as const;
const MOST_WORDS_IN_TERM = 5;
const MOST_LETTERS_TO_SPLIT = 40;
/** Each word of a text is one bit of a number. */
export const MOST_WORDS = 30;

/** The words of a text that a character answers to, as bits, in each role. */
export type Answers = Record<Role, number>;

export interface Reading {
  words: Omit<Word, 'keys'>[];
  answers: Map<Character, Answers>;
  /** The words that anybody answers to, as bits. */
  known: number;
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

interface Phrase {
  key: string;
  bits: number;
}

interface Meaning {
  character: Character;
  role: Role;
}

function addTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Knows which characters each word or phrase can stand for. */
export function createLexicon(characters: readonly Character[], termsOf: (character: Character) => Terms): Lexicon {
  const meanings = new Map<string, Meaning[]>([...TRAIT_KEYS.keys()].map((key) => [key, []]));
  for (const character of characters) {
    const terms = termsOf(character);
    for (const role of NAME_ROLES) {
      const meaning = { character, role };
      for (const key of terms[role]) if (meanings.get(key)?.at(-1) !== meaning) addTo(meanings, key, meaning);
    }
  }
  meanings.delete('');
  const allKeys = [...meanings.keys()];
  const bySound = new Map<string, string[]>();
  for (const key of allKeys) if (key.length > (isKana(key) ? 1 : 2) && !isKanji(key)) addTo(bySound, soundOf(key), key);

  // One typo leaves a word's first or last letter as it is.
  const endOf = (word: string, at: 0 | -1, length = word.length): number =>
    (2 * length - at) * 0x10000 + word.charCodeAt(at && word.length - 1);
  const byEnd = new Map<number, string[]>();
  for (const key of allKeys) for (const at of ENDS) addTo(byEnd, endOf(key, at), key);
  function typosOf(typed: string): string[] {
    const near: string[] = [];
    for (const length of [typed.length, typed.length + 1, typed.length - 1])
      for (const at of ENDS)
        for (const known of byEnd.get(endOf(typed, at, length)) ?? []) if (isTypoOf(typed, known)) near.push(known);
    return near;
  }

  // Nothing marks the words in a run of kanji, so every stretch of a title's may be one.
  const runs = allKeys.filter(isKanji);
  const inRuns = (key: string): Meaning[] =>
    runs.flatMap((run) => (run.includes(key) && meanings.get(run)?.filter(({ role }) => role === 'title')) || []);
  const meaningsOf = (key: string): Meaning[] =>
    isKanji(key) ? [...(meanings.get(key) ?? []), ...inRuns(key)] : (meanings.get(key) ?? []);
  const isKey = (key: string): boolean => meanings.has(key) || (isKanji(key) && inRuns(key).length > 0);

  const spelled = (text: string): string[] | undefined => (isKey(keyOf(text)) ? [keyOf(text)] : undefined);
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

  const keysLike = (key: string, isStart: boolean): string[] => {
    const longer = isStart ? allKeys.filter((known) => known !== key && known.startsWith(key)) : [];
    return isKey(key) ? [key, ...longer] : longer;
  };

  /** Each run of neighbouring words that is a key, with its words as bits. */
  function knownPhrases(keys: readonly string[], isUnfinished: boolean): Phrase[] {
    const phrases: Phrase[] = [];
    for (let start = 0; start < keys.length; start++) {
      let [phrase, bits] = ['', 0];
      for (let end = start; end < Math.min(keys.length, start + MOST_WORDS_IN_TERM); end++) {
        phrase += keys[end];
        bits |= 1 << end;
        for (const key of keysLike(phrase, isUnfinished && end === keys.length - 1)) phrases.push({ key, bits });
      }
    }
    return phrases;
  }

  /** While a text is typed, a trait alone finds all who have it. In a whole name it only tells apart those who are named. */
  function answersTo(phrases: readonly Phrase[], isUnfinished: boolean): Map<Character, Answers> {
    const answers = new Map<Character, Answers>();
    function note(character: Character, role: Role, bits: number): void {
      const own = answers.get(character) ?? { person: 0, title: 0, aside: 0, trait: 0 };
      own[role] |= bits;
      answers.set(character, own);
    }
    for (const { key, bits } of phrases) for (const { character, role } of meaningsOf(key)) note(character, role, bits);
    for (const { key, bits } of phrases) {
      const meant = TRAIT_KEYS.get(key);
      if (!meant) continue;
      for (const character of isUnfinished ? characters : answers.keys())
        if (character[meant.trait] === meant.value) note(character, 'trait', bits);
    }
    return answers;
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

      const known = phrases.reduce((all, { bits }) => all | bits, 0);
      return { words, answers: answersTo(phrases, isUnfinished), known };
    },
  };
}
