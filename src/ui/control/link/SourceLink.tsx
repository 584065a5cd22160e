import type { ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { CopyButton } from '../kit/CopyButton.tsx';
import { usePage } from '../page.ts';
import { asObsSource, wantOverlay } from './links.ts';

/** The two ways into OBS: dragging the link onto it, or copying it for a Browser source. */
export function SourceLink({ what, link }: { what: 'overlay' | 'board' | 'bracket'; link: string }): ReactElement {
  const { client } = usePage();
  function wantedLink(): string {
    wantOverlay(client);
    return link;
  }
  return (
    <div className="row">
      <a
        className="button handle"
        href={asObsSource(link, t(`link.${what}.name`))}
        target="_blank"
        rel="noreferrer"
        onDragStart={wantedLink}
        onClick={wantedLink}
      >
        {t(`link.${what}.drag`)}
      </a>
      <CopyButton label={t(`link.${what}.copy`)} text={wantedLink} />
    </div>
  );
}
