import { useAtomValue } from 'jotai';
import { useMemo, useRef, type ReactElement } from 'react';
import { SEAT_CARDS } from '../../../core/draw/seats.ts';
import { isDraw, isFaceDown, landsAt } from '../../../core/draw/show.ts';
import { showAtom } from '../../../core/play/run.ts';
import { tallyAtom } from '../../../core/play/vote.ts';
import type { Theme } from '../../../core/session/style.ts';
import { styleSlice } from '../../../core/session/styleSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { blockOf, soloLayoutOf, type Point, type Size } from '../../../scene/layout.ts';
import { stillAt } from '../../../scene/motion/times.ts';
import { placed, type Placement } from '../../../scene/placement.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { Icon } from '../../common/Icon.tsx';
import { RichText } from '../../common/RichText.tsx';
import { useSize } from '../../common/useSize.ts';
import { useHasCome } from '../../common/useWakeAt.ts';
import { Wheel } from '../../common/Wheel.tsx';
import { AroundCards } from '../../stage/AroundCards.tsx';
import { Captions } from '../../stage/Captions.tsx';
import { ActionButton } from '../actions/ActionButton.tsx';
import { pinCommand } from '../actions/pinCommand.ts';
import { PageStage } from '../draw/PageStage.tsx';
import { usePage } from '../page.ts';
import stageStyles from '../../stage/Stage.module.css';
import styles from './Solo.module.css';

/** In stage units: the air around two cards, and above and below cards that have a caption. */
const AIR = { across: 0.3, up: 0.34, captioned: 0.66 };
const PAGE_REACH = { width: 4.4, height: 2.6 };

/** The page has less height than a source, so its cards fill more of it. Two strips stand one above the other. */
function placementIn(room: Size, theme: Theme, hasCaptions: boolean): Placement {
  const layout = { ...soloLayoutOf(theme, theme === 'lower-third'), reach: PAGE_REACH };
  const { width, height } = blockOf(layout, SEAT_CARDS);
  const unitPx = Math.min(
    room.width / (width + AIR.across),
    room.height / (height + (hasCaptions ? AIR.captioned : AIR.up)),
  );
  return placed(layout, Math.floor(unitPx), room);
}

const REROLLS = ['reroll-1', 'reroll-2'] as const;

function RerollButton({
  action,
  place,
  at,
}: {
  action: (typeof REROLLS)[number];
  place: number;
  at: Point;
}): ReactElement {
  return (
    <div className={styles.reroll} style={cssVariables({ ...at })}>
      <ActionButton
        action={action}
        className="onCard"
        label={t('draw.rerollCard', { place: place + 1 })}
        hint={t('draw.rerollHint')}
      >
        <Icon name="reroll" />
      </ActionButton>
    </div>
  );
}

export function ResultDisplay(): ReactElement {
  const { client, send, perform } = usePage();
  const { clock } = client;
  const display = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(display);
  const show = useAtomValue(showAtom);
  const vote = useAtomValue(tallyAtom);
  const isLyingFaceDown = useHasCome(clock, isFaceDown(show) ? landsAt(show) : Infinity);
  const hasCaptions = Boolean(vote ?? show.handicap ?? show.note);
  const { theme } = useAtomValue(styleSlice.atom);
  const placement = useMemo(
    () => placementIn({ width, height }, theme, hasCaptions),
    [width, height, theme, hasCaptions],
  );
  const placeOf = (place: number): Point => placement.layout.placeOf(place, show.slots.length);
  const isAway = !useHasCome(clock, stillAt(show)) && isDraw(show) && placement.layout.axis === 'y';

  return (
    <div ref={display} className={styles.display} data-away={isAway}>
      <PageStage show={show} placement={placement} onCardClick={({ id }, isPinned) => send(pinCommand(id, isPinned))}>
        {show.slots.length === 0 && (
          <div className={styles.placeholder}>
            <span>
              <Wheel />
            </span>
            <p>
              <RichText id="draw.placeholder" />
            </p>
          </div>
        )}
        {/* The same as the Reveal button, for a pointer on a card that has come to rest. */}
        {show.slots.map(
          ({ face }, place) =>
            isLyingFaceDown &&
            face === null && (
              <div key={place} className={stageStyles.slot} style={cssVariables({ ...placeOf(place) })}>
                <div className={stageStyles.press} onClick={() => perform('reveal')} aria-hidden />
              </div>
            ),
        )}
        <AroundCards show={show} clock={clock}>
          {REROLLS.slice(0, show.slots.length).map((action, place) => (
            <RerollButton key={action} action={action} place={place} at={placeOf(place)} />
          ))}
          {/* The viewer's name is written under the stage. */}
          <Captions show={{ ...show, requestedBy: undefined }} layout={placement.layout} vote={vote} clock={clock} />
        </AroundCards>
      </PageStage>
    </div>
  );
}
