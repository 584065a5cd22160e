import CHECKLIST from 'game-icon:checklist';
import SKULL from 'game-icon:death-skull';
import FLAME from 'game-icon:flame';
import LADDER from 'game-icon:ladder';
import CREW from 'game-icon:three-friends';
import { atom, useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { challengeSlice } from '../../../core/formats/challenge/challenge.ts';
import { setGoalOf } from '../../../core/formats/challenge/goals.ts';
import { SHIPPED_CHALLENGES, type ShippedChallenge } from '../../../core/formats/challenge/named.ts';
import { rosterAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { chipName } from '../filters/chipName.ts';
import styles from './NamedChallenges.module.css';

/** The ladder has the rarities that the roster has. */
const rungsAtom = atom((get) => setGoalOf({ type: 'ladder' }, get(rosterAtom), []).chips);

interface TileProps {
  icon: string;
  title: string;
  about: string;
  children: ReactNode;
}

function Tile({ icon, title, about, children }: TileProps): ReactElement {
  return (
    <li>
      <svg viewBox="0 0 512 512" aria-hidden>
        <path d={icon} />
      </svg>
      <h2>{title}</h2>
      <p>{about}</p>
      <div>{children}</div>
    </li>
  );
}

/** `label` is the challenge's whole name, and has the button's text in it. */
function Start({
  name,
  label,
  children,
}: {
  name: ShippedChallenge;
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <ActionButton action="start-challenge" name={name} className="paper" label={label}>
      {children}
    </ActionButton>
  );
}

function Single({ name, title, ...tile }: Omit<TileProps, 'children'> & { name: ShippedChallenge }): ReactElement {
  return (
    <Tile title={title} {...tile}>
      <Start name={name} label={t('challenge.playNamed', { name: title })}>
        {t('challenge.play')}
      </Start>
    </Tile>
  );
}

/** The challenges that come with the program. Each starts with one click, over the whole roster. */
export function NamedChallenges(): ReactElement {
  const { record = 0 } = useAtomValue(challengeSlice.atom);
  const rungs = useAtomValue(rungsAtom).map((rung) => chipName(rung, []));
  return (
    <ul className={styles.tiles} aria-label={t('challenge.named')}>
      <Single name="everyone" icon={CREW} title={t('goal.everyone')} about={t('challenge.about.everyone')} />
      <Single
        name="until-i-lose"
        icon={SKULL}
        title={t('goal.endless')}
        about={t('challenge.about.endless', { record })}
      />
      <Tile icon={FLAME} title={t('challenge.inARow')} about={t('challenge.about.inARow')}>
        {([3, 5, 10] as const).map((wins) => (
          <Start key={wins} name={`${wins}-in-a-row`} label={t('goal.inARow', { wins })}>
            {wins}
          </Start>
        ))}
      </Tile>
      <Tile icon={CHECKLIST} title={t('challenge.oneOfEach')} about={t('challenge.about.oneOfEach')}>
        {(['color', 'class', 'tag'] as const).map((group) => (
          <Start key={group} name={`each-${group}`} label={t(`goal.${SHIPPED_CHALLENGES[`each-${group}`].goal.type}`)}>
            {t(`challenge.each.${group}`)}
          </Start>
        ))}
      </Tile>
      <Single
        name="ladder"
        icon={LADDER}
        title={t('goal.ladder')}
        about={t('challenge.about.ladder', { lowest: rungs[0] ?? '', highest: rungs.at(-1) ?? '' })}
      />
    </ul>
  );
}
