import type { ReactElement } from 'react';
import { wantLinkAtom } from '../../../core/stream/link.ts';
import { CopyButton } from '../kit/CopyButton.tsx';
import { useSend } from '../page.ts';
import { asObsSource } from './links.ts';

/** The two ways into OBS: dragging the link onto it, or copying it for a Browser source. */
export function SourceLink({ what, link }: { what: 'overlay' | 'board'; link: string }): ReactElement {
  const send = useSend();
  function wantedLink(): string {
    send(wantLinkAtom);
    return link;
  }
  return (
    <div className="row">
      <a
        className="button handle"
        href={asObsSource(link, `OPBR ${what}`)}
        target="_blank"
        rel="noreferrer"
        onDragStart={wantedLink}
        onClick={wantedLink}
      >
        Drag the {what} into OBS
      </a>
      <CopyButton label={`Copy the ${what} link`} text={wantedLink} />
    </div>
  );
}
