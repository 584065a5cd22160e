import { useState, type MouseEvent, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';

/** A button for what cannot be undone: the first press asks, the second acts. A double click only asks. */
export function ConfirmButton({
  label,
  question,
  isQuiet = false,
  onConfirm,
}: {
  label: string;
  question: string;
  /** For a list, in which every row has one. It warns only while it asks. */
  isQuiet?: boolean;
  onConfirm(): void;
}): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  function press({ detail: clickCount }: MouseEvent): void {
    if (isAsking && clickCount > 1) return;
    setIsAsking(!isAsking);
    if (isAsking) onConfirm();
  }
  return (
    <>
      <button
        type="button"
        className={isQuiet && !isAsking ? 'button' : 'button danger'}
        aria-live="polite"
        onClick={press}
      >
        {isAsking ? question : label}
      </button>
      {isAsking && (
        <button type="button" className="button" onClick={() => setIsAsking(false)}>
          {t('common.keep')}
        </button>
      )}
    </>
  );
}
