import { useAtomValue } from 'jotai';
import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { chipMatcher, NO_FILTERS, withChip, type Chip, type ChipState } from '../../../core/draw/filters.ts';
import { insist, refuse } from '../../../core/refusal.ts';
import type { Character } from '../../../core/roster/character.ts';
import { lookUp } from '../../../core/roster/finder/guess.ts';
import { catalogAtom, isBuiltIn, type Roster } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { TraitChips } from '../filters/Chips.tsx';
import { MoreButton } from '../filters/MoreButton.tsx';
import { MoreChips } from '../filters/MoreChips.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { usePage } from '../page.ts';
import { rosterName } from '../rosterName.ts';
import { GROUPINGS, groupsOf, type Grouping } from './boxRows.ts';
import { BoxTiles } from './BoxTiles.tsx';
import styles from './Box.module.css';

/** On a phone the focus would bring up a keyboard over the tiles. */
const HAS_KEYBOARD = matchMedia('(pointer: fine)').matches;

/** Every known character, to tick into the roster or out of it. */
export function Box({ roster, attempt }: { roster: Roster; attempt(work: () => void): void }): ReactElement {
  const { client } = usePage();
  const catalog = useAtomValue(catalogAtom);
  const [filters, setFilters] = useState(NO_FILTERS);
  const [showsMore, setShowsMore] = useState(false);
  const [grouping, setGrouping] = useState<Grouping>('person');
  const [moved, setMoved] = useState(0);
  const [entered, setEntered] = useState('');
  const isFixed = isBuiltIn(roster.id);
  const members = new Set(roster.members);

  const isSearching = filters.search.trim() !== '';
  const groups = useMemo(() => {
    if (!isSearching) return groupsOf([...catalog.values()].filter(chipMatcher(filters)), grouping);
    return [{ label: t('box.matches'), characters: lookUp(filters.search, catalog).filter(chipMatcher(filters)) }];
  }, [catalog, filters, grouping, isSearching]);
  const shown = groups.flatMap(({ characters }) => characters);
  const next = isSearching ? shown[Math.min(moved, shown.length - 1)] : undefined;

  function tick(characters: readonly Character[], isMember: boolean): void {
    if (isFixed) refuse('roster-fixed', { name: rosterName(roster) });
    const ids = characters.map(({ id }) => id);
    insist(client.send({ type: isMember ? 'add-members' : 'remove-members', rosterId: roster.id, ids }));
  }

  function search(text: string): void {
    setFilters({ ...filters, search: text });
    setMoved(0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: shown.length - 1 }[event.key];
    if (!next || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step !== undefined) return setMoved((moved + step) % shown.length);
    attempt(() => {
      tick([next], true);
      setEntered(t(members.has(next.id) ? 'box.wasTicked' : 'box.ticked', { name: unitName(next) }));
      search('');
    });
  }

  const whyFixed = isFixed ? t('refusal.roster-fixed', { name: rosterName(roster) }) : undefined;
  const chips = { filters, onChange: (chip: Chip, state: ChipState) => setFilters(withChip(filters, chip, state)) };
  return (
    <>
      <div className="row">
        <input
          className={`field ${styles.find}`}
          aria-label={t('box.find')}
          placeholder={t(isFixed ? 'box.find' : 'box.findAndTick')}
          autoComplete="off"
          spellCheck={false}
          data-autofocus={HAS_KEYBOARD || undefined}
          value={filters.search}
          onChange={({ target }) => search(target.value)}
          onKeyDown={onKeyDown}
        />
        <p className={styles.entered} aria-live="polite">
          {next && !isFixed ? t('box.next', { name: unitName(next) }) : entered || (!isFixed && t('box.hint'))}
        </p>
        <select
          className="field"
          aria-label={t('box.grouping')}
          value={grouping}
          onChange={({ target }) => setGrouping(GROUPINGS[target.selectedIndex] ?? grouping)}
        >
          {GROUPINGS.map((value) => (
            <option key={value} value={value}>
              {t(`box.by.${value}`)}
            </option>
          ))}
        </select>
        <button
          type="button"
          className="button"
          disabled={isFixed}
          title={whyFixed}
          onClick={() => attempt(() => tick(shown, true))}
        >
          {t('box.tickAll', { count: shown.length })}
        </button>
        <button
          type="button"
          className="button"
          disabled={isFixed}
          title={whyFixed}
          onClick={() => attempt(() => tick(shown, false))}
        >
          {t('box.untickAll', { count: shown.length })}
        </button>
      </div>
      <div className={styles.chips}>
        <TraitChips {...chips} />
        <MoreButton filters={filters} isOpen={showsMore} onToggle={() => setShowsMore(!showsMore)} />
      </div>
      {showsMore && <MoreChips {...chips} />}
      {shown.length === 0 && (
        <EmptyState text={t('box.noMatch')} wayOut={t('filters.clearAll')} onTake={() => setFilters(NO_FILTERS)} />
      )}
      <BoxTiles
        groups={groups}
        members={members}
        isFixed={isFixed}
        next={next}
        onTick={(...given) => attempt(() => tick(...given))}
      />
    </>
  );
}
