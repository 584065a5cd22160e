import { useState, type ReactElement } from 'react';
import { detailsOf, wordingOf, type Answer, type ListEntry } from '../../../core/import/judgeRows.ts';
import { PLAIN_RARITY } from '../../../core/roster/character.ts';
import type { Details } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { TraitFields } from '../character/TraitFields.tsx';
import { CharacterChooser } from '../review/CharacterChooser.tsx';
import styles from './Import.module.css';

interface EntryQuestionProps {
  entry: ListEntry;
  answer: Answer;
  onAnswer(answer: Answer): void;
}

/** Asks whom a row means. For a new character it also asks what the row has left unsaid. */
export function EntryQuestion({
  entry: { stated, options, doubt },
  answer,
  onAnswer,
}: EntryQuestionProps): ReactElement {
  const [draft, setDraft] = useState<Details>();

  const asksIfOwned = doubt?.code === 'owned-unclear' || doubt?.code === 'owned-disputed';

  function makeNew(): void {
    const details = detailsOf(stated);
    if (details) onAnswer({ details });
    else setDraft({ color: 'Red', class: 'Attacker', rarity: PLAIN_RARITY, weight: 1, ...stated });
  }

  if (!draft) {
    return (
      <CharacterChooser
        subject={wordingOf(stated)}
        question={asksIfOwned ? t('review.owns', { text: stated.name }) : undefined}
        options={options}
        chosen={answer && ('character' in answer ? answer.character : 'new')}
        onChoose={(character) => onAnswer(character && { character })}
        onNew={asksIfOwned && options.length === 1 ? undefined : makeNew}
      />
    );
  }
  return (
    <form
      className={styles.newCharacter}
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer({ details: draft });
      }}
    >
      <h3>{t('import.describe', { name: stated.name })}</h3>
      <TraitFields details={draft} takesFocus onChange={(changes) => setDraft({ ...draft, ...changes })} />
      <div className="row">
        <button type="submit" className="button gold">
          {t('import.addNew')}
        </button>
        <button type="button" className="button" onClick={() => setDraft(undefined)}>
          {t('common.back')}
        </button>
      </div>
    </form>
  );
}
