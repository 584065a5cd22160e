import { useAtomValue, useSetAtom } from 'jotai';
import { useState, type ReactElement } from 'react';
import type { Character } from '../../../core/roster/character.ts';
import { catalogAtom, currentRosterAtom, portraitIdsAtom, rosterAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { Portrait } from '../../common/Portrait.tsx';
import { factsOf } from '../../common/traitsOf.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { LongList } from '../kit/LongList.tsx';
import { collectionAtom } from '../openDialog.ts';
import { rosterName } from '../rosterName.ts';
import rows from '../kit/rows.module.css';
import styles from './ArtPanel.module.css';

/** The characters that still show their emblem. An image can be dropped or pasted on each. */
export function LackingPortraits(): ReactElement {
  const change = useSetAtom(collectionAtom);
  const [isRosterOnly, setIsRosterOnly] = useState(false);
  const roster = useAtomValue(currentRosterAtom);
  const [members, catalog] = [useAtomValue(rosterAtom), useAtomValue(catalogAtom)];
  const portraitIds = useAtomValue(portraitIdsAtom);
  const characters = isRosterOnly ? members : [...catalog.values()];
  const lacking = characters.filter(({ id }) => !portraitIds.has(id));

  const rowOf = (character: Character): ReactElement => (
    <div className={styles.lackingRow} data-character={character.id}>
      <Portrait card={character} className={rows.thumbnail} />
      <span className={rows.text}>
        <b>{unitName(character)}</b> <span className="hint">{factsOf(character)}</span>
      </span>
      <button
        type="button"
        className="button"
        aria-label={t('art.addFor', { name: unitName(character) })}
        onClick={() => change({ editing: { id: character.id } })}
      >
        {t('art.add')}
      </button>
    </div>
  );
  return (
    <section className={styles.lacking}>
      <h3 className="ruled">{t('art.lacking')}</h3>
      <div className="row">
        <p className="grow" role="status">
          {t('art.lackingCount', { count: lacking.length, total: characters.length })}
        </p>
        <Checkbox checked={isRosterOnly} onChange={setIsRosterOnly}>
          {t('art.onlyRoster', { roster: rosterName(roster) })}
        </Checkbox>
      </div>
      <LongList label={t('art.lacking')} items={lacking} rowPx={55} spareRows={8}>
        {rowOf}
      </LongList>
    </section>
  );
}
