import { Fragment, type ReactElement } from 'react';
import type { ShownAnswer } from '../../core/play/chat/answers.ts';
import type { Clock } from '../../core/ports.ts';
import { answerText } from '../../io/messages/answerText.ts';
import { useTranslator } from '../common/translator.ts';
import { useHasCome } from '../common/useWakeAt.ts';
import styles from './Notes.module.css';

const SHOWN_MS = 7000;

function Answer({
  answer: { names, others, said, at },
  clock,
}: {
  answer: ShownAnswer;
  clock: Clock;
}): ReactElement | null {
  const translator = useTranslator();
  return useHasCome(clock, at + SHOWN_MS) ? null : (
    <p className={styles.answer}>
      {names.map((name, place) => (
        <Fragment key={place}>
          <bdi>@{name}</bdi>{' '}
        </Fragment>
      ))}
      {others > 0 && <bdi dir="ltr">+{others}</bdi>} {answerText(said, translator)}
    </p>
  );
}

interface AnswersProps {
  answers: readonly ShownAnswer[] | null;
  /** Where the screen is full, they run along the edge that is free. */
  edge: 'top' | 'bottom' | null;
  clock: Clock;
}

/** The answers that no bot has given, each for a moment. */
export function Answers({ answers, edge, clock }: AnswersProps): ReactElement {
  return (
    <div className={styles.answers} data-edge={edge ?? undefined}>
      {answers?.map((answer, place) => (
        <Answer key={place} answer={answer} clock={clock} />
      ))}
    </div>
  );
}
