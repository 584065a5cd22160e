import { useAtomValue } from 'jotai';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { hasMetDeskAtom, linkStatusAtom } from '../../io/sync/status.ts';
import { Icon } from '../common/Icon.tsx';
import { Dialogs } from './dialogs.tsx';
import { DrawPanel } from './draw/DrawPanel.tsx';
import { FilterBar } from './filters/FilterBar.tsx';
import { Grid } from './grid/Grid.tsx';
import { StorageWarning } from './kit/StorageWarning.tsx';
import { LinkStatus } from './link/LinkStatus.tsx';
import { Menu, WIDE_SCREEN } from './menu/Menu.tsx';
import { usePage } from './page.ts';
import { useHotkeys } from './stream/useHotkeys.ts';
import styles from './App.module.css';

const NoticeTray = lazy(() => import('./kit/NoticeTray.tsx'));
const Listeners = lazy(() => import('./Listeners.tsx'));

function ControlPage(): ReactElement {
  const { isDock } = usePage();
  const [isMenuOpen, setIsMenuOpen] = useState(() => !isDock && matchMedia(WIDE_SCREEN).matches);
  useHotkeys();

  return (
    <div className={styles.app} data-dock={isDock}>
      <header>
        <button
          type="button"
          className={styles.hamburger}
          aria-label="Menu"
          aria-expanded={isMenuOpen}
          aria-controls="menu"
          onClick={() => setIsMenuOpen(!isMenuOpen)}
        >
          <Icon name="menu" />
        </button>
      </header>
      <Menu isOpen={isMenuOpen} onClose={() => setIsMenuOpen(false)} />
      <main className={styles.main}>
        <div className={styles.heading}>
          <h1 className={styles.title}>OPBR Character Randomizer</h1>
          {isDock && <LinkStatus />}
        </div>
        <StorageWarning />
        <DrawPanel />
        <FilterBar />
        <Grid />
      </main>
      <Dialogs />
      <Suspense>
        <NoticeTray />
      </Suspense>
      <Suspense>
        <Listeners />
      </Suspense>
    </div>
  );
}

/** A dock waits for the session's state, so that it never draws from a roster that is out of date. */
export function App(): ReactElement {
  const { isDock, randomizer } = usePage();
  const status = useAtomValue(linkStatusAtom);
  const hasMetDesk = useAtomValue(hasMetDeskAtom);
  const [hasCopy] = useState(() => randomizer.revision() > 0);
  const [hasGoneAlone, setHasGoneAlone] = useState(false);
  if (hasCopy && status === 'offline' && !hasGoneAlone) setHasGoneAlone(true);

  const isVoid = status === 'retired' || status === 'refused';
  if (!isDock || (!isVoid && (hasMetDesk || hasGoneAlone))) return <ControlPage />;
  return (
    <main className={styles.alone}>
      <h1 className={styles.title}>OPBR dock</h1>
      <p role="status">
        {isVoid
          ? 'This dock link no longer works. Copy a new one from the randomizer’s menu.'
          : 'Connecting to your randomizer…'}
      </p>
    </main>
  );
}
