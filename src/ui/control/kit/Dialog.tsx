import { useSetAtom } from 'jotai';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { dialogAtom } from '../openDialog.ts';
import { ErrorLine } from './ErrorLine.tsx';
import styles from './Dialog.module.css';

interface FrameProps {
  title: string;
  /** A `tall` or `full` one keeps its size whatever it holds, and a `full` one's panels scroll their own lists. */
  size?: 'narrow' | 'wide' | 'tall' | 'full';
  /** For a dialog that stands over another. Without it, closing returns to the page. */
  onClose?: () => void;
  /** Stands beside the title. */
  bar?: ReactNode;
  /** It holds work that closing would lose, so Escape leaves it open. A form within it says so by `data-unsaved`. */
  isUnsaved?: boolean;
  children: ReactNode;
}

interface PanelProps {
  /** Stays in view under the content. */
  footer?: ReactNode;
  error?: string | null;
  children: ReactNode;
}

export function DialogFrame({
  title,
  size = 'narrow',
  onClose,
  bar,
  isUnsaved = false,
  children,
}: FrameProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const isShown = useRef(false);
  const titleId = useId();
  const setDialog = useSetAtom(dialogAtom);
  const close = onClose ?? ((): void => setDialog(null));

  const [hasRefused, setHasRefused] = useState(false);

  function keepWork(event: SyntheticEvent): void {
    if (!isUnsaved && !ref.current?.querySelector('[data-unsaved=true]')) return;
    event.preventDefault();
    setHasRefused(true);
  }

  useLayoutEffect(() => {
    const dialog = ref.current;
    isShown.current = true;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it before it leaves the page is what hands the focus back.
    return () => {
      isShown.current = false;
      dialog?.close();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      data-size={size}
      aria-labelledby={titleId}
      // A browser lets a page turn down only one request to close in a row, but every key.
      onKeyDown={(event) => event.key === 'Escape' && keepWork(event)}
      onCancel={(event) => event.target === ref.current && keepWork(event)}
      onInput={() => setHasRefused(false)}
      onPointerUp={() => setHasRefused(false)}
      onClose={({ target }) => target === ref.current && isShown.current && close()}
    >
      <div className={styles.head}>
        <h2 id={titleId} data-has-bar={Boolean(bar)}>
          {title}
        </h2>
        {bar && <div className={styles.bar}>{bar}</div>}
        <button type="button" className="button icon" aria-label={t('common.close')} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {children}
      {hasRefused && (
        <p role="alert" className={styles.kept}>
          {t('common.escapeKeeps')}
        </p>
      )}
    </dialog>
  );
}

export function Panel({ footer, error, children }: PanelProps): ReactElement {
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long text must scroll by keyboard. */}
      <div className={styles.body} tabIndex={0}>
        {children}
      </div>
      {(footer || error) && (
        <div className={styles.foot}>
          <ErrorLine text={error} />
          {footer}
        </div>
      )}
    </>
  );
}

export function Dialog({ footer, error = null, children, ...frame }: FrameProps & PanelProps): ReactElement {
  return (
    <DialogFrame {...frame}>
      <Panel footer={footer} error={error}>
        {children}
      </Panel>
    </DialogFrame>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.section}>
      <h3 className="ruled">{title}</h3>
      {children}
    </section>
  );
}
