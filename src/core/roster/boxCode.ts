// A box as one short word. It is Bech32m (BIP 350): any letter case, and a check that no one wrong character passes.
import { bech32m } from '@scure/base';
import crc32 from 'crc-32';
import { distance } from 'fastest-levenshtein';
import { plainText } from '../plainText.ts';
import { refuse } from '../refusal.ts';
import { idsInOrder, type Game } from './game/game.ts';

/** What every chat takes beside a command and a name. */
export const MOST_CODE_LENGTH = 120;

/** After a site's address, it opens the box, for a viewer who is to make one. */
export const BOX_FRAGMENT = '#box';

const PREFIX = 'opbr';
const VERSION = 0;
const WORD_BITS = 5;
/** The prefix and its "1", the version, the fingerprint and the check. */
const EMPTY_CODE_LENGTH = PREFIX.length + 1 + 1 + 2 + 6;

/** Two words that stand for the units up to the newest in a box. They tell a code of another list of units. */
function fingerprintOf(ids: readonly string[], newestPlace: number): number[] {
  const sum = crc32.str(ids.slice(0, newestPlace + 1).join(' '));
  return [sum & 31, (sum >>> WORD_BITS) & 31];
}

/** Chat bots take a long run of one letter for spam, and a box with few units or with all would be one. Twice undoes it. */
const scrambled = (words: readonly number[]): number[] =>
  words.map((word, place) => word ^ (crc32.str(String(place)) & 31));

/** A bit for each unit in the order of the game data, up to the newest in the box. So a box keeps its code as units are added. */
export function boxCodeOf(members: readonly string[], game: Game): string {
  const [ids, owned] = [idsInOrder(game), new Set(members)];
  const places = ids.flatMap((id, place) => (owned.has(id) ? place : []));
  const newestPlace = places.at(-1) ?? -1;
  const words = Array<number>(Math.ceil((newestPlace + 1) / WORD_BITS)).fill(0);
  for (const place of places) {
    const word = Math.floor(place / WORD_BITS);
    words[word] = (words[word] ?? 0) | (1 << (place % WORD_BITS));
  }
  return bech32m.encode(PREFIX, [VERSION, ...fingerprintOf(ids, newestPlace), ...scrambled(words)], false);
}

/** A mistyped start still shows that a code was meant, if the rest has only a code's letters. */
const looksLikeCode = (word: string): boolean =>
  word.length >= EMPTY_CODE_LENGTH - 1 &&
  !/[1bio]/.test(word.slice(PREFIX.length + 2)) &&
  distance(word.slice(0, PREFIX.length + 1), `${PREFIX}1`) <= 2;

const wordsIn = (text: string): string[] =>
  plainText(text)
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];
const isWhole = (word: string): boolean => bech32m.decodeUnsafe(word, false)?.prefix === PREFIX;

/** Whether a text has a box code, or what was meant to be one. */
export const hasBoxCode = (text: string): boolean =>
  wordsIn(text).some((word) => word.startsWith(`${PREFIX}1`) || (/\d/.test(word) && looksLikeCode(word)));

/** The one whole code in a text, which may be a chat line or a link. */
export function boxCodeIn(text: string): string {
  const [code, another] = new Set(wordsIn(text).filter(isWhole));
  if (another) refuse('box-codes-several');
  // A narrow window may have broken it into lines.
  const unbroken = wordsIn(text.replace(/\s/g, '').replace(new RegExp(`${PREFIX}1`, 'i'), ' $&')).find(isWhole);
  return code ?? unbroken ?? refuse('box-code-mistyped');
}

export interface DecodedBox {
  /** The newest first. */
  ids: string[];
  /** How many of its units are newer than the game data here. */
  unknownCount: number;
}

/** The box of the code in a text. */
export function readBoxCode(text: string, game: Game): DecodedBox {
  const [version, first, second, ...rest] = bech32m.decodeUnsafe(boxCodeIn(text), false)?.words ?? [];
  if (version !== VERSION) refuse('box-code-newer');
  const [ids, words] = [idsInOrder(game), scrambled(rest)];
  const places = Array.from({ length: words.length * WORD_BITS }, (_, place) => place).filter(
    (place) => (words[Math.floor(place / WORD_BITS)] ?? 0) & (1 << (place % WORD_BITS)),
  );
  const known = places.flatMap((place) => ids[place] ?? []).reverse();
  const unknownCount = places.length - known.length;
  if (unknownCount === 0 && String(fingerprintOf(ids, places.at(-1) ?? -1)) !== String([first, second]))
    refuse('box-code-foreign');
  return { ids: known, unknownCount };
}
