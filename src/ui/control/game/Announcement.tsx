import { atom, useAtom, useAtomValue } from 'jotai';
import { useEffect, type ReactNode } from 'react';
import { latestUnitsAtom, unannouncedUnitsAtom, unitsAtom } from '../../../core/roster/game/gameSlice.ts';
import { isInTouchAtom } from '../../../io/client/waiting.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { usePage } from '../page.ts';
import { NewUnits } from './NewUnits.tsx';
import styles from './Game.module.css';

/** Only a host knows whether another window has told of them already. */
const isDueAtom = atom((get) => get(isInTouchAtom) && get(unannouncedUnitsAtom).length > 0);
const isShownAtom = atom(false);

/** Tells of new units once. They stay listed under Game data. */
export function Announcement(): ReactNode {
  const { client } = usePage();
  const isDue = useAtomValue(isDueAtom);
  const units = useAtomValue(latestUnitsAtom);
  const [isShown, setIsShown] = useAtom(isShownAtom);
  useEffect(() => {
    if (!isDue) return;
    setIsShown(true);
    client.send({ type: 'announce-units', count: client.store.get(unitsAtom).length });
  }, [isDue, client, setIsShown]);

  if (!isShown || units.length === 0) return null;
  const title = t('game.announcement', { count: units.length });
  return (
    <section className={styles.announcement} aria-label={title}>
      <h2 className="ruled" aria-live="polite">
        {title}
      </h2>
      <button type="button" className="button icon" aria-label={t('notice.dismiss')} onClick={() => setIsShown(false)}>
        <Icon name="close" />
      </button>
      <NewUnits units={units} />
    </section>
  );
}
