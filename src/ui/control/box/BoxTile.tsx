import { memo, type ReactElement } from 'react';
import type { Character } from '../../../core/roster/character.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName, unitNames } from '../../../io/messages/unitName.ts';
import { Icon } from '../../common/Icon.tsx';
import { Portrait } from '../../common/Portrait.tsx';
import { RarityMark } from '../../common/RarityMark.tsx';
import { TileName } from '../../common/TileName.tsx';
import { factsOf } from '../../common/traitsOf.ts';
import styles from './BoxTiles.module.css';

interface BoxTileProps {
  character: Character;
  isTicked: boolean;
  isFixed: boolean;
  isTabStop: boolean;
  /** Enter in the search field would tick it. */
  isNext: boolean;
}

/** The list that holds it hears its clicks and keys. */
export const BoxTile = memo(function BoxTile({
  character,
  isTicked,
  isFixed,
  isTabStop,
  isNext,
}: BoxTileProps): ReactElement {
  const { title, name } = unitNames(character);
  const tabIndex = isTabStop ? 0 : -1;
  return (
    <div className={styles.tile} data-character={character.id} data-next={isNext}>
      <button
        type="button"
        role="checkbox"
        className={styles.card}
        aria-label={unitName(character)}
        aria-checked={isTicked}
        aria-disabled={isFixed}
        title={`${unitName(character)} · ${factsOf(character)}`}
        tabIndex={tabIndex}
      >
        <Portrait card={character} className={styles.art} />
        <span className={styles.tick}>{isTicked && <Icon name="check" />}</span>
        <span className={styles.marks}>
          <span className={styles.traits}>
            <Icon name={character.class} /> <span>{t(`color.${character.color}`)}</span>
          </span>
          <RarityMark rarity={character.rarity} />
        </span>
        <TileName title={title} name={name} />
      </button>
      <button
        type="button"
        className={styles.edit}
        aria-label={t('box.edit', { name: unitName(character) })}
        tabIndex={tabIndex}
      >
        <Icon name="edit" />
      </button>
    </div>
  );
});
