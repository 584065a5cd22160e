import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';

/** Text as it is kept: on one line, single-spaced, and without marks of direction. It may come out longer than it was typed. */
export const cleanText = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** The same, for a name, which must be there and within the limit. */
export function cleanName(typed: string): string {
  const name = cleanText(typed) || refuse('name-missing');
  if (name.length > LIMITS.nameLength) refuse('name-too-long', { most: LIMITS.nameLength, length: name.length });
  return name;
}
