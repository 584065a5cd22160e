import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { insist } from '../../../core/refusal.ts';
import { catalogAtom, currentRosterAtom, rosterAtom } from '../../../core/roster/library.ts';
import { nextStepAtoms } from '../../../core/session/undo.ts';
import { csvFile, rosterCsv } from '../../../io/files/csv.ts';
import { download } from '../../../io/files/download.ts';
import { shareFragment } from '../../../io/files/shareLink.ts';
import { t } from '../../../io/messages/t.ts';
import { siteUrl } from '../../../io/site.ts';
import { Icon } from '../../common/Icon.tsx';
import { RichText } from '../../common/RichText.tsx';
import { Box } from '../box/Box.tsx';
import { commandName } from '../commandName.ts';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Panel } from '../kit/Dialog.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { collectionAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { rosterName } from '../rosterName.ts';
import { RosterControls } from './RosterControls.tsx';

/** The page's Undo is out of reach behind the dialog. Here it goes no further back than the ticks and edits. */
const STEPS_HERE = ['add-members', 'remove-members', 'edit-characters', 'reset-character', 'delete-character'];

export function RostersPanel(): ReactElement {
  const { client } = usePage();
  const change = useSetAtom(collectionAtom);
  const roster = useAtomValue(currentRosterAtom);
  const characters = useAtomValue(rosterAtom);
  const total = useAtomValue(catalogAtom).size;
  const step = useAtomValue(nextStepAtoms.undo)?.type ?? '';
  const [error, attempt] = useAttempt();

  const footer = (
    <>
      <p role="status">
        <RichText id="rosters.size" values={{ count: characters.length, total, roster: rosterName(roster) }} />
      </p>
      {STEPS_HERE.includes(step) && (
        <button
          type="button"
          className="button"
          title={t('draw.undoHint', { what: commandName(step) })}
          onClick={() => attempt(() => insist(client.perform('undo')))}
        >
          <Icon name="undo" /> {t('rosters.takeBack')}
        </button>
      )}
      <button
        type="button"
        className="button"
        onClick={() => download(csvFile(rosterCsv(characters)), `${rosterName(roster)}.csv`)}
      >
        {t('rosters.exportCsv')}
      </button>
      <CopyButton
        label={t('rosters.copyShareLink')}
        text={() => siteUrl + shareFragment(rosterName(roster), characters)}
      />
      <button type="button" className="button" onClick={() => change({ editing: { id: null } })}>
        {t('rosters.newCharacter')}
      </button>
    </>
  );

  return (
    <Panel footer={footer} error={error}>
      <RosterControls roster={roster} attempt={attempt} />
      <Box roster={roster} attempt={attempt} />
    </Panel>
  );
}
