// A character has names of its own. A kind's are the catalogue's.
import type { Show } from '../../core/draw/show.ts';
import type { Card } from '../../core/roster/character.ts';
import type { Translator } from './t.ts';

export function wordedCard<Own extends Card>(card: Own, { t, language }: Translator): Own {
  if (!card.kind) return card;
  const { crew } = card.kind;
  const title = t(crew ? 'kind.anyOf' : 'kind.any');
  const name = crew
    ? (crew[language] ?? crew.en)
    : t('character.traits', { color: t(`color.${card.color}`), class: t(`class.${card.class}`) });
  // A name is split into words, which would part the marks that isolate them.
  return { ...card, name: `${title} ${name}`.replace(/\p{Bidi_Control}/gu, ''), titleLength: title.length };
}

export const wordedShow = (show: Show, translator: Translator): Show =>
  show.faces.some(({ kind }) => kind)
    ? { ...show, faces: show.faces.map((card) => wordedCard(card, translator)) }
    : show;
