import { useAtom, useAtomValue, useSetAtom } from 'jotai';
import { lazy, Suspense, useRef, type ReactElement, type ReactNode } from 'react';
import { autoDeselectSlice, optionsSlice, setOptionsAtom } from '../../../core/pool/choices.ts';
import { viewAtom, type View } from '../../../core/pool/filters.ts';
import { deselectAllAtom, reselectAllAtom } from '../../../core/pool/selectionCommands.ts';
import { wantLinkAtom } from '../../../core/stream/link.ts';
import { dialogAtom, type PlainDialogName } from '../dialogs.tsx';
import { UndoBar } from '../draw/UndoBar.tsx';
import { Checkbox } from '../kit/Checkbox.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { FileButton } from '../kit/FileButton.tsx';
import { linksAtom } from '../link/links.ts';
import { LinkStatus } from '../link/LinkStatus.tsx';
import { usePage } from '../page.ts';
import { SaveImageButton } from './SaveImageButton.tsx';
import styles from './Menu.module.css';

const Slide = lazy(() => import('./Slide.tsx'));

export const WIDE_SCREEN = '(min-width: 769px)';

const VIEWS: [View, string][] = [
  ['all', 'Show All'],
  ['selected', 'Show Selected'],
  ['deselected', 'Show Deselected'],
];
const { VITE_DONATION_URL, VITE_CHAT_URL, VITE_SUPPORT_TEXT } = import.meta.env;

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.group}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Opener({ name, children }: { name: PlainDialogName; children: string }): ReactElement {
  const setDialog = useSetAtom(dialogAtom);
  return (
    <button type="button" className={styles.item} aria-haspopup="dialog" onClick={() => setDialog({ name })}>
      {children}
    </button>
  );
}

function Outlink({
  href,
  onClick,
  children,
}: {
  href: string | undefined;
  onClick?: () => void;
  children: string;
}): ReactNode {
  return (
    href && (
      <a className={styles.item} href={href} target="_blank" rel="noreferrer" onPointerDown={onClick} onClick={onClick}>
        {children}
      </a>
    )
  );
}

export function Menu({ isOpen, onClose }: { isOpen: boolean; onClose(): void }): ReactElement {
  const {
    randomizer: { send },
    isDock,
  } = usePage();
  const [view, setView] = useAtom(viewAtom);
  const autoDeselect = useAtomValue(autoDeselectSlice.atom);
  const { suspense, onePerPerson } = useAtomValue(optionsSlice.atom);
  const links = useAtomValue(linksAtom);
  const setDialog = useSetAtom(dialogAtom);
  const menu = useRef<HTMLElement>(null);

  function overlayLink(): string {
    send(wantLinkAtom);
    return links.overlay;
  }

  return (
    <>
      {isOpen && <div className={styles.scrim} onClick={onClose} aria-hidden />}
      <nav
        id="menu"
        className={styles.menu}
        ref={menu}
        inert={!isOpen}
        aria-label="Options"
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      >
        <Group title="View Options">
          {VIEWS.map(([value, label]) => (
            <button
              key={value}
              type="button"
              className={styles.item}
              aria-pressed={view === value}
              onClick={() => setView(value)}
            >
              {label}
            </button>
          ))}
        </Group>
        <Group title="Selection Tools">
          <button type="button" className={styles.item} onClick={() => send(reselectAllAtom)}>
            Reselect All
          </button>
          <button type="button" className={styles.item} onClick={() => send(deselectAllAtom)}>
            Deselect All
          </button>
          <Checkbox checked={autoDeselect} onChange={(checked) => send(autoDeselectSlice.atom, checked)}>
            Deselect character on randomize
          </Checkbox>
          {!isDock && <UndoBar className={styles.undo} />}
        </Group>
        <Group title="Integration">
          {!isDock && <LinkStatus />}
          <CopyButton className={styles.item} label="Copy OBS Browser URL" text={overlayLink} />
          <Outlink href={links.overlay} onClick={overlayLink}>
            Preview OBS Browser URL in New Tab
          </Outlink>
          <Opener name="style">Overlay style</Opener>
          {!isDock && <Opener name="links">OBS dock and links</Opener>}
          {!isDock && <Opener name="remote">Remote control</Opener>}
          <Opener name="chat">Twitch chat</Opener>
        </Group>
        <Group title="Draws">
          <Checkbox checked={suspense} onChange={(checked) => send(setOptionsAtom, { suspense: checked })}>
            Suspense: land face down
          </Checkbox>
          <Checkbox checked={onePerPerson} onChange={(checked) => send(setOptionsAtom, { onePerPerson: checked })}>
            One version of each person
          </Checkbox>
          <Opener name="challenge">Challenge run</Opener>
          <Opener name="history">History</Opener>
          {!isDock && <SaveImageButton className={styles.item} />}
          <Opener name="hotkeys">Hotkeys</Opener>
        </Group>
        {!isDock && (
          <Group title="Collection">
            <Opener name="rosters">Rosters and characters</Opener>
            <FileButton className={styles.item} onFiles={([file]) => setDialog({ name: 'import', source: { file } })}>
              Import roster
            </FileButton>
            <Opener name="paste">Paste a list</Opener>
            <button
              type="button"
              className={styles.item}
              aria-haspopup="dialog"
              onClick={() => setDialog({ name: 'art', files: [] })}
            >
              Add your own art
            </button>
            <Opener name="backup">Backup</Opener>
          </Group>
        )}
        <Group title="Community & Support">
          <Outlink href={VITE_DONATION_URL}>Donate</Outlink>
          <Outlink href={VITE_CHAT_URL}>Join the community chat</Outlink>
          {VITE_SUPPORT_TEXT && <p className="hint">{VITE_SUPPORT_TEXT}</p>}
          <p className="hint">
            An unofficial fan tool, not affiliated with the game’s makers. Emblems from game-icons.net, CC BY 3.0.
          </p>
        </Group>
      </nav>
      <Suspense>
        <Slide menu={menu} isOpen={isOpen} />
      </Suspense>
    </>
  );
}
