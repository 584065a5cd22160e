import { fullNameOf, namesOf, type Card } from '../../core/roster/character.ts';
import { namesFor } from '../../core/session/languages.ts';
import { spokenLanguage } from './t.ts';

/** A unit's full name, for a reader of this language. */
export const unitName = (card: Pick<Card, 'name' | 'nameJa'>, language = spokenLanguage()): string =>
  fullNameOf(card, namesFor(language));

/** The same as a title and the name under it. */
export const unitNames = (card: Card): ReturnType<typeof namesOf> => namesOf(card, namesFor(spokenLanguage()));
