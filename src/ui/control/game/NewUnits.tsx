import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import type { Unit } from '../../../core/roster/character.ts';
import { myBoxAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { Portrait } from '../../common/Portrait.tsx';
import { factsOf } from '../../common/traitsOf.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { usePage } from '../page.ts';
import rows from '../kit/rows.module.css';
import styles from './Game.module.css';

/** A year's units. All of them are in the box, under "By newest". */
const MOST_SHOWN = 60;

/** Units that are new, each to tick into the user's box if there is one. */
export function NewUnits({ units }: { units: readonly Unit[] }): ReactElement {
  const { send } = usePage();
  const box = useAtomValue(myBoxAtom);
  function itemOf(unit: Unit): ReactElement {
    const described = (
      <span className={styles.unit}>
        <Portrait card={unit} className={rows.thumbnail} />
        <span className={rows.text}>
          <b>{unitName(unit)}</b> <span className="hint">{factsOf(unit)}</span>
        </span>
      </span>
    );
    if (!box) return described;
    const tick = (isOwned: boolean): boolean =>
      send({ type: isOwned ? 'add-members' : 'remove-members', rosterId: box.id, ids: [unit.id] });
    return (
      <Checkbox checked={box.members.includes(unit.id)} onChange={tick}>
        {described}
      </Checkbox>
    );
  }
  return (
    <>
      <p className="hint">{box ? t('game.offer', { roster: box.name }) : t('game.inFullGame')}</p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long list must scroll by keyboard. */}
      <ul className={styles.units} aria-label={t('game.latest')} tabIndex={0}>
        {units.slice(0, MOST_SHOWN).map((unit) => (
          <li key={unit.id}>{itemOf(unit)}</li>
        ))}
      </ul>
    </>
  );
}
