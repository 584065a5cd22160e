import { useAtomValue } from 'jotai';
import { useEffect, useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { Character } from '../../../core/roster/character.ts';
import { lookUp } from '../../../core/roster/finder/guess.ts';
import { catalogAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { unitNames } from '../../../io/messages/unitName.ts';
import { Portrait } from '../../common/Portrait.tsx';
import { RarityMark } from '../../common/RarityMark.tsx';
import { traitsOf } from '../../common/traitsOf.ts';
import styles from './Review.module.css';

const MOST_OPTIONS = 60;
const NUMBERED = 9;

interface CharacterChooserProps {
  subject: string;
  /** In place of who the subject is. */
  question?: string | undefined;
  options: readonly Character[];
  chosen: Character | 'new' | null;
  /** Null leaves the subject out. */
  onChoose(character: Character | null): void;
  onNew?: (() => void) | undefined;
}

interface Choice {
  shortcut: string;
  content: ReactNode;
  isChosen: boolean;
  take(): void;
}

function Described({ character }: { character: Character }): ReactElement {
  const { title, name } = unitNames(character);
  return (
    <>
      <Portrait card={character} className={styles.face} />
      <span className={styles.words}>
        <span>
          {title} <b>{name}</b>
        </span>{' '}
        <span className="hint">{traitsOf(character)}</span>
      </span>
      <RarityMark rarity={character.rarity} />
    </>
  );
}

/** A key answers at once while nothing is typed. Typing looks among all characters. */
export function CharacterChooser({
  subject,
  question,
  options,
  chosen,
  onChoose,
  onNew,
}: CharacterChooserProps): ReactElement {
  const catalog = useAtomValue(catalogAtom);
  const id = useId();
  const [typed, setTyped] = useState('');
  const [moved, setMoved] = useState<number>();
  const offered = typed.trim()
    ? lookUp(typed, catalog)
    : [...new Set([...options, ...(chosen && chosen !== 'new' ? [chosen] : [])])];
  const characters = offered.slice(0, MOST_OPTIONS).map((character, place): Choice => ({
    shortcut: place < NUMBERED ? String(place + 1) : '',
    content: <Described character={character} />,
    isChosen: character === chosen,
    take: () => onChoose(character),
  }));
  const others: Choice[] = [
    { shortcut: '0', content: t('review.leaveOut'), isChosen: false, take: () => onChoose(null) },
    ...(onNew ? [{ shortcut: '+', content: t('review.new'), isChosen: chosen === 'new', take: onNew }] : []),
  ];
  const choices = [...characters, ...others];
  const active =
    moved ??
    (typed
      ? 0
      : Math.max(
          0,
          choices.findIndex(({ isChosen }) => isChosen),
        ));
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat } = event;
    const step = { ArrowDown: 1, ArrowUp: choices.length - 1 }[key];
    const choice = key === 'Enter' ? choices[active] : choices.find(({ shortcut }) => !typed && shortcut === key);
    if (!step && !choice) return;
    event.preventDefault();
    if (step) setMoved((active + step) % choices.length);
    else if (!repeat) choice?.take();
  }

  const optionOf = (choice: Choice): ReactElement => {
    const place = choices.indexOf(choice);
    return (
      <button
        key={place}
        id={`${id}-${place}`}
        type="button"
        role="option"
        tabIndex={-1}
        aria-selected={place === active}
        className={styles.option}
        onClick={choice.take}
      >
        <kbd aria-hidden data-key={typed ? '' : choice.shortcut} />
        {choice.content}
      </button>
    );
  };

  return (
    <>
      <h3>{question ?? t('review.who', { text: subject })}</h3>
      <input
        className="field"
        role="combobox"
        autoFocus
        autoComplete="off"
        aria-label={t('review.characterFor', { text: subject })}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={`${id}-${active}`}
        placeholder={t(options.length > 0 ? 'review.keys' : 'review.search')}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setMoved(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={id} role="listbox" aria-label={t('review.options')} className={styles.options}>
        {characters.map(optionOf)}
        <div role="group" className={styles.others}>
          {others.map(optionOf)}
        </div>
      </div>
    </>
  );
}
