import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import { linkStatusAtom } from '../../../io/client/status.ts';
import { t } from '../../../io/messages/t.ts';
import { FIREBASE } from '../../../io/transport/settings.ts';
import { RichText } from '../../common/RichText.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { SubTabs } from '../kit/SubTabs.tsx';
import { LinkAdvice } from '../link/LinkAdvice.tsx';
import { linksAtom, wantOverlay } from '../link/links.ts';
import { LinkStatus } from '../link/LinkStatus.tsx';
import { usePage } from '../page.ts';
import { useProgram } from '../program/useProgram.ts';
import { AddToObs } from './AddToObs.tsx';
import styles from './Guide.module.css';

const WAYS = ['click', 'obs', 'streamlabs'] as const;
type Way = (typeof WAYS)[number];

function ByHand({ way }: { way: Exclude<Way, 'click'> }): ReactElement {
  const { client } = usePage();
  const { overlay } = useAtomValue(linksAtom);
  function wantedLink(): string {
    wantOverlay(client);
    return overlay;
  }
  return (
    <>
      <ol className={styles.points}>
        {(['first', 'second', 'third'] as const).map((point) => (
          <li key={point}>
            <RichText id={`guide.${way}.${point}`} />
          </li>
        ))}
      </ol>
      <div className="row">
        <CopyButton label={t('link.overlay.copy')} text={wantedLink} />
      </div>
    </>
  );
}

function WhyNot(): ReactElement {
  const causes = [
    'link',
    'hidden',
    FIREBASE ? 'network' : 'early',
    'file',
    ...(FIREBASE ? [] : ['secondPc' as const]),
  ] as const;
  return (
    <details className={styles.whyNot}>
      <summary>{t('guide.whyNot')}</summary>
      <ul className={styles.points}>
        {causes.map((cause) => (
          <li key={cause}>
            <RichText id={`guide.cause.${cause}`} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function OverlayStep(): ReactElement {
  const program = useProgram();
  const status = useAtomValue(linkStatusAtom);
  const [wanted, setWanted] = useState<Way>('click');
  const way = wanted === 'click' && !program ? 'obs' : wanted;
  const ways = WAYS.filter((name) => name !== 'click' || program);
  return (
    <>
      <SubTabs
        label={t('guide.ways')}
        tabs={ways.map((name) => [name, t(`guide.way.${name}`)])}
        chosen={way}
        onChoose={setWanted}
      />
      {way === 'click' ? program && <AddToObs program={program} /> : <ByHand way={way} />}
      <LinkStatus />
      <LinkAdvice />
      {(status === 'no-overlay' || status === 'idle') && <WhyNot />}
    </>
  );
}
