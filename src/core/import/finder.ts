import type { Character } from '../roster/character.ts';
import { fold } from '../roster/fold.ts';
import { bare } from './vocabulary.ts';

export interface Finder {
  /** The one character that an id or a whole name stands for, in English or Japanese. */
  exact(text: string): Character | undefined;
  /** The characters whose names hold every word of the text. They are offered, never chosen. */
  similar(text: string): Character[];
}

export function createFinder(characters: readonly Character[]): Finder {
  const byName = new Map(characters.map((character) => [fold(character.name), character]));
  const byLetters = new Map<string, Character | null>();
  const spellings = characters.map((character) => {
    const keys = [character.id, character.name, character.nameJa ?? ''].map(bare).filter(Boolean);
    for (const key of new Set(keys)) byLetters.set(key, byLetters.has(key) ? null : character);
    return { character, letters: keys.join(' ') };
  });
  return {
    exact: (text) => byName.get(fold(text)) ?? byLetters.get(bare(text)) ?? undefined,
    similar(text) {
      const words = text
        .split(/[\s_]+/)
        .map(bare)
        .filter(Boolean);
      if (words.length === 0) return [];
      return spellings
        .filter(({ letters }) => words.every((word) => letters.includes(word)))
        .map(({ character }) => character);
    },
  };
}
