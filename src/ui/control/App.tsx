import { atom, useAtomValue } from 'jotai';
import { useRef, useState, type ReactElement } from 'react';
import { hostStatusAtom, ledgerAtom, pendingAtom } from '../../core/sync/replica.ts';
import { linkStatusAtom } from '../../io/client/status.ts';
import { explain, t } from '../../io/messages/t.ts';
import { Icon } from '../common/Icon.tsx';
import { TranslatorContext } from '../common/translator.ts';
import { Dialogs } from './Dialogs.tsx';
import { FilterBar } from './filters/FilterBar.tsx';
import { Announcement } from './game/Announcement.tsx';
import { Grid } from './grid/Grid.tsx';
import { Header } from './Header.tsx';
import { DropAndPaste } from './import/DropAndPaste.ts';
import { useHotkeys } from './keyboard/useHotkeys.ts';
import { NoticeTray } from './kit/NoticeTray.tsx';
import { Warnings } from './kit/Warnings.tsx';
import { translatorAtom } from './language/pageLanguage.ts';
import { Menu, WIDE_SCREEN } from './menu/Menu.tsx';
import { usePage } from './page.ts';
import { DrawPanel } from './play/DrawPanel.tsx';
import { useDrawSound } from './play/useDrawSound.ts';
import styles from './App.module.css';

function ControlPage(): ReactElement {
  const { isDock } = usePage();
  const [isMenuOpen, setIsMenuOpen] = useState(() => !isDock && matchMedia(WIDE_SCREEN).matches);
  const hamburger = useRef<HTMLButtonElement>(null);
  useHotkeys();
  useDrawSound();

  function closeMenu(): void {
    setIsMenuOpen(false);
    hamburger.current?.focus({ preventScroll: true });
  }

  return (
    <div className={styles.app} data-dock={isDock} data-menu={isMenuOpen}>
      <header>
        <button
          ref={hamburger}
          type="button"
          className={styles.hamburger}
          aria-label={t('app.menu')}
          aria-expanded={isMenuOpen}
          aria-controls="menu"
          onClick={() => setIsMenuOpen(!isMenuOpen)}
        >
          <Icon name="menu" />
        </button>
      </header>
      <Menu isOpen={isMenuOpen} onClose={closeMenu} />
      <main className={styles.main}>
        <Header />
        <Warnings />
        {!isDock && <Announcement />}
        <DrawPanel />
        <FilterBar />
        <Grid />
      </main>
      <Dialogs />
      <NoticeTray />
      {!isDock && <DropAndPaste />}
    </div>
  );
}

/**
 * Why a dock has no controls to show, if it has none. It never starts a session from nothing: its first command would
 * keep a host that has lost its data from taking the browser's copy.
 */
const dockNoteAtom = atom((get): string | null => {
  const { t } = get(translatorAtom);
  const status = get(linkStatusAtom);
  if (typeof status === 'object')
    return ['wrong-key', 'link-reset'].includes(status.code) ? t('dock.void') : explain(status);
  if (get(ledgerAtom).revision > 0 || get(pendingAtom).length > 0) return null;
  return t(get(hostStatusAtom) ? 'dock.waiting' : 'dock.connecting');
});

/** It renders again with each change of language, and all the page with it. */
export function App(): ReactElement {
  const { isDock } = usePage();
  const note = useAtomValue(dockNoteAtom);
  const translator = useAtomValue(translatorAtom);
  if (!isDock || !note)
    return (
      <TranslatorContext value={translator}>
        <ControlPage />
      </TranslatorContext>
    );
  return (
    <main className={styles.alone}>
      <h1 className={styles.title}>{t('dock.title')}</h1>
      <p role="status">{note}</p>
    </main>
  );
}
