import { animated, useReducedMotion, useTransition } from '@react-spring/web';
import { useAtom } from 'jotai';
import { useEffect, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { reloadIntoNewBuild } from '../../../io/newBuild.ts';
import { Icon } from '../../common/Icon.tsx';
import { noticeAtom } from './notice.ts';
import styles from './messages.module.css';

const SHOWN_MS = 5000;

/** A passing message. An error or a call to reload stays until it is dismissed. */
export function NoticeTray(): ReactElement {
  const [notice, setNotice] = useAtom(noticeAtom);
  useReducedMotion();
  const transition = useTransition(notice, {
    from: { opacity: 0, y: 24 },
    enter: { opacity: 1, y: 0 },
    leave: { opacity: 0, y: 0 },
    config: { tension: 400, clamp: true },
  });
  useEffect(() => {
    if (!notice || notice.isError || notice.offersReload) return undefined;
    const timer = setTimeout(() => setNotice(null), notice.offer ? 2 * SHOWN_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, setNotice]);

  return (
    <aside className={styles.tray} aria-label={t('notice.tray')} aria-live="polite">
      {transition(
        (style, shown) =>
          shown && (
            <animated.div className={styles.notice} style={style} data-error={shown.isError}>
              <p>{shown.text}</p>
              {shown.offer && (
                <button type="button" className="button gold" onClick={shown.offer.take}>
                  {shown.offer.label}
                </button>
              )}
              {shown.offersReload && (
                <button type="button" className="button gold" onClick={() => void reloadIntoNewBuild()}>
                  {t('notice.reload')}
                </button>
              )}
              <button type="button" className="button" aria-label={t('notice.dismiss')} onClick={() => setNotice(null)}>
                <Icon name="close" />
              </button>
            </animated.div>
          ),
      )}
    </aside>
  );
}
