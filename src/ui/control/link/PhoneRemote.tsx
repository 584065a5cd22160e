import { useAtomValue } from 'jotai';
import { useEffect, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import { linkAtom } from '../../../io/client/status.ts';
import { t } from '../../../io/messages/t.ts';
import { isOnThisMachine, siteUrl } from '../../../io/site.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Section } from '../kit/Dialog.tsx';
import { ErrorLine } from '../kit/ErrorLine.tsx';
import { Select } from '../kit/fields.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { useProgram } from '../program/useProgram.ts';
import { dockFragment } from './fragment.ts';
import styles from './RemotePanel.module.css';

/** Anybody who sees the code can take control, so it does not stay on a screen that may go on stream. */
const SHOWN_MS = 60_000;

function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('phone.code')}>
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}

function Code({ sites }: { sites: string[] }): ReactElement {
  const link = useAtomValue(linkAtom);
  const [isShown, setIsShown] = useState(false);
  const [wanted, setWanted] = useState('');
  const site = sites.find((known) => known === wanted) ?? sites[0] ?? '';
  useEffect(() => {
    const timer = isShown ? setTimeout(() => setIsShown(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isShown]);
  return (
    <>
      <div className={isShown && sites.length > 1 ? 'row ends' : 'row'}>
        <button type="button" className="button" onClick={() => setIsShown(!isShown)}>
          {t(isShown ? 'phone.hide' : 'phone.show')}
        </button>
        {isShown && sites.length > 1 ? (
          <Select
            label={t('phone.address')}
            value={site}
            options={sites.map((known) => [known, new URL(known).hostname])}
            onChange={setWanted}
          />
        ) : (
          <p className="hint grow">{t('phone.warning')}</p>
        )}
      </div>
      {isShown && <QrCode text={site + dockFragment(link)} />}
    </>
  );
}

export function PhoneRemote(): ReactElement {
  const program = useProgram();
  const [error, attempt] = useAttempt();
  const sites = program?.lan.siteUrls ?? (isOnThisMachine ? [] : [siteUrl]);
  const state = program?.lan.state;
  return (
    <Section title={t('phone.title')}>
      <p className="hint">{t(isOnThisMachine ? 'phone.hint' : 'phone.hostedHint')}</p>
      {program && state !== 'fixed' && (
        <Checkbox
          checked={state === 'open'}
          onChange={(isOpen) => attempt(() => program.ask({ type: 'set-lan', isOpen }))}
        >
          {t('phone.switch')}
        </Checkbox>
      )}
      {sites.length > 0 && <Code sites={sites} />}
      <ErrorLine text={error ?? (state && state !== 'closed' && sites.length === 0 ? t('phone.noNetwork') : null)} />
    </Section>
  );
}
