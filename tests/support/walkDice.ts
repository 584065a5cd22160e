import { below, shuffled } from '../../src/core/draw/chance.ts';
import { seededRandom } from './evening.ts';

/** These are longer once they are composed or, the last, in lower case. */
const GROWING = ['\u095b', '\u0958', '\u0344', '\ufb2c', '\u{1d160}', '\u0130'];
/** These are shorter once they are composed or cleaned. */
const SHRINKING = ['e\u0301', '\u1112\u1161\u11ab', '\u202e', '\u200b', '  ', '\n'];
/** A cut can fall inside these, and JSON spells a lone surrogate in six characters. */
const BRITTLE = ['😀', '👍🏽', '\ud83d', '\udc00', '"', '\u2028', '&'];
const PIECES = [...GROWING, ...SHRINKING, ...BRITTLE];
const WORDS = [
  'Ann',
  'ANN',
  'Bo',
  'Cy',
  'Luffy',
  'Señor',
  'ルフィ',
  'Nami & Zoro',
  '__proto__',
  'constructor',
  '',
  ' ',
];

/** Each makes a text that fills a limit, as it is typed or once it is composed, or that just passes it. */
export const TEXTS_AT_LIMIT = [
  ...PIECES.flatMap((piece) =>
    [...new Set([piece.length, piece.normalize('NFC').length])].map(
      (each) => (limit) => `x${piece.repeat(Math.floor((limit - 2) / each))}${'x'.repeat(1 + ((limit - 2) % each))}`,
    ),
  ),
  (limit) => ` ${'x'.repeat(limit)} `,
  (limit) => 'x'.repeat(limit + 1),
];

export function seededDice(seed) {
  const random = seededRandom(seed);
  const dice = {
    random,
    below: (count) => below(count, random),
    oneIn: (count) => dice.below(count) === 0,
    /** Undefined if there is none. */
    pick: (list) => list[dice.below(list.length || 1)],
    some: (list, most = 3) => shuffled(list, random).slice(0, 1 + dice.below(most)),
    several: (make, most = 3) => Array.from({ length: 1 + dice.below(most) }, make),
    someFields: (fields, most) => Object.fromEntries(dice.some(Object.entries(fields), most)),
    /** A short text, or one that is within a character of the limit, either as it is typed or once it is composed. */
    text(limit) {
      if (dice.oneIn(4)) return dice.pick(WORDS);
      const piece = dice.pick(dice.oneIn(2) ? GROWING : PIECES);
      if (dice.oneIn(3)) return dice.pick(WORDS) + piece;
      const length = limit + dice.pick([-1, 0, 0, 0, 1]);
      const each = (dice.oneIn(2) ? piece : piece.normalize('NFC')).length;
      const count = dice.oneIn(3) ? Math.floor(length / each) : 1;
      const letters = dice.pick(['a', 'b', 'X', 'ル']).repeat(length - count * each);
      const text = dice.oneIn(2) ? piece.repeat(count) + letters : letters + piece.repeat(count);
      return dice.oneIn(6) ? ` ${text} ` : text;
    },
  };
  return dice;
}
