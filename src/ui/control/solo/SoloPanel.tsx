import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { verdictAtom } from '../../../core/formats/open.ts';
import { t } from '../../../io/messages/t.ts';
import { useRefusal } from '../actions/ActionButton.tsx';
import { HandStage } from './HandStage.tsx';
import { OutcomeButtons } from './OutcomeButtons.tsx';
import styles from './Solo.module.css';

/** A draw needs no outcome, so the buttons are there only while it could get one. */
function Outcome(): ReactNode {
  const [refusal, verdict] = [useRefusal('won'), useAtomValue(verdictAtom)];
  if (!verdict) return !refusal && <OutcomeButtons />;
  return (
    <b className={styles.verdict} data-outcome={verdict.outcome} role="status">
      {t(`stamp.${verdict.outcome}`)}
    </b>
  );
}

export function SoloPanel(): ReactElement {
  return (
    <HandStage>
      <Outcome />
    </HandStage>
  );
}
