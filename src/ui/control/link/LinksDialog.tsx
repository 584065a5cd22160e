import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import { resetLinkAtom, wantDockAtom } from '../../../core/stream/link.ts';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Dialog, Section } from '../kit/Dialog.tsx';
import { useSend } from '../page.ts';
import { linksAtom } from './links.ts';
import { SourceLink } from './SourceLink.tsx';

export default function LinksDialog(): ReactElement {
  const send = useSend();
  const links = useAtomValue(linksAtom);
  const [wasReset, setWasReset] = useState(false);

  function dockLink(): string {
    send(wantDockAtom);
    return links.dock;
  }
  function reset(): void {
    send(resetLinkAtom);
    setWasReset(true);
  }

  return (
    <Dialog title="OBS dock and links">
      <Section title="Overlay">
        <p className="hint">
          The cards, for your viewers. Whoever has this link can watch, but cannot change anything.
        </p>
        <SourceLink key={links.overlay} what="overlay" link={links.overlay} />
      </Section>
      <Section title="Dock">
        <p className="hint">
          These controls, inside OBS, with the same rosters and progress. Paste the link under Docks → Custom Browser
          Docks. It controls your overlay, so keep it off stream.
        </p>
        <div className="row">
          <CopyButton key={links.dock} label="Copy the dock link" text={dockLink} isSecret />
        </div>
      </Section>
      <Section title="If a link has leaked">
        <p className="hint">This makes new overlay, board and dock links. The old ones go blank for good.</p>
        <div className="row">
          <ConfirmButton label="Reset link" question="Yes, reset the link" onConfirm={reset} />
        </div>
        <p role="status">{wasReset && 'Done. Put the new links into OBS.'}</p>
      </Section>
    </Dialog>
  );
}
