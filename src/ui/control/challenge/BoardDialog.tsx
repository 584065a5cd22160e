import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { styleSlice } from '../../../core/session/styleSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { linksAtom } from '../link/links.ts';
import { SourceLink } from '../link/SourceLink.tsx';
import { usePage } from '../page.ts';

export function BoardDialog(): ReactElement {
  const { send } = usePage();
  const style = useAtomValue(styleSlice.atom);
  return (
    <Dialog title={t('challenge.onStream')}>
      <Checkbox
        checked={style.progressStrip}
        onChange={(progressStrip) => send({ type: 'set-style', style: { progressStrip } })}
      >
        {t('challenge.showStrip')}
      </Checkbox>
      <p className="hint">{t('challenge.boardHint')}</p>
      <SourceLink what="board" link={useAtomValue(linksAtom).board} />
    </Dialog>
  );
}
