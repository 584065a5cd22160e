import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import type { ListEntry, JudgedRow } from '../../../core/import/judgeRows.ts';
import { answerOf, changesOf, questionOf, type Answers } from '../../../core/import/planImport.ts';
import type { Table } from '../../../core/import/table.ts';
import { OWN_ID_PREFIX, rarityLabel } from '../../../core/roster/character.ts';
import type { TagInfo } from '../../../core/roster/game/gameData.ts';
import { tagsAtom } from '../../../core/roster/game/gameSlice.ts';
import type { Details } from '../../../core/roster/library.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { Portrait } from '../../common/Portrait.tsx';
import { factsOf } from '../../common/traitsOf.ts';
import { chipName } from '../filters/chipName.ts';
import { ReviewRow } from '../review/ReviewRow.tsx';
import rows from '../kit/rows.module.css';

function changesInWords(
  { name, color, class: role, rarity, image, weight, person, tags }: Partial<Details>,
  known: readonly TagInfo[],
): string {
  return [
    name && t('import.change.name', { value: name }),
    color && t('import.change.color', { value: t(`color.${color}`) }),
    role && t('import.change.class', { value: t(`class.${role}`) }),
    rarity && t('import.change.rarity', { value: rarityLabel(rarity) }),
    image && t('import.change.image', { value: image }),
    weight && t('import.change.weight', { value: weight }),
    person && t('import.change.person', { value: person }),
    tags && t('import.change.tags', { value: tags.map((tag) => chipName(tag, known)).join(' / ') }),
  ]
    .filter(Boolean)
    .join(', ');
}

interface PreviewRowProps {
  judged: JudgedRow;
  unit: Table['unit'];
  answers: Answers;
  appliesChanges: boolean;
}

function EntryRow({
  judged: entry,
  unit,
  answers,
  appliesChanges,
}: PreviewRowProps & { judged: ListEntry }): ReactElement {
  const { line, stated, options, oddity } = entry;
  const knownTags = useAtomValue(tagsAtom);
  const place = t(`import.place.${unit}`, { line });
  const answer = answerOf(entry, answers);
  const isAnswered = answers.has(questionOf(entry));
  const doubt = !isAnswered && entry.doubt && explain(entry.doubt);
  const passedOver = oddity ? t('import.passedOver', { reason: explain(oddity) }) : null;
  if (!answer) {
    const hint = options.length > 0 ? t('import.fits', { count: options.length }) : t('import.fitsNone');
    return (
      <ReviewRow
        status={isAnswered ? 'leftOut' : 'open'}
        main={stated.name}
        details={[place, !isAnswered && (doubt || hint)]}
        remarks={[passedOver]}
      />
    );
  }
  const card = 'character' in answer ? answer.character : { ...answer.details, id: OWN_ID_PREFIX, titleLength: 0 };
  const changes = 'character' in answer ? changesInWords(changesOf(entry, answer.character), knownTags) : '';
  return (
    <ReviewRow
      status={doubt ? 'check' : 'character' in answer ? 'matched' : 'new'}
      picture={<Portrait card={card} className={rows.thumbnail} />}
      main={unitName(card)}
      details={[
        place,
        stated.name !== unitName(card) && t('review.typed', { text: stated.name }),
        factsOf(card),
        ('details' in answer || card.weight === 1) &&
          stated.weight !== undefined &&
          stated.weight !== 1 &&
          t('import.change.weight', { value: stated.weight }),
      ]}
      remarks={[
        doubt && ('details' in answer ? t('import.newBut', { reason: doubt }) : doubt),
        changes && t(appliesChanges ? 'import.changed' : 'import.differs', { changes }),
        passedOver,
      ]}
    />
  );
}

export function PreviewRow({ judged, ...rest }: PreviewRowProps): ReactElement {
  if (judged.kind === 'entry') return <EntryRow judged={judged} {...rest} />;
  const [place, reason] = [t(`import.place.${rest.unit}`, { line: judged.line }), explain(judged.reason)];
  const text = judged.text.slice(0, 120);
  return judged.kind === 'problem' ? (
    <ReviewRow status="problem" main={reason} details={[place, text]} />
  ) : (
    <ReviewRow status="leftOut" main={text} details={[place, reason]} />
  );
}
