import { useAtomValue } from 'jotai';
import { useRef, type ReactElement } from 'react';
import { isFaceDown } from '../../../core/draw/show.ts';
import { RUN_MS } from '../../../core/draw/timeline.ts';
import { showAtom } from '../../../core/play/run.ts';
import { tallyAtom } from '../../../core/play/vote.ts';
import { t } from '../../../io/messages/t.ts';
import { LAYOUTS, slotOffset } from '../../../scene/layout.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { Icon } from '../../common/Icon.tsx';
import { RichText } from '../../common/RichText.tsx';
import { useSize } from '../../common/useSize.ts';
import { useHasCome } from '../../common/useWakeAt.ts';
import { Wheel } from '../../common/Wheel.tsx';
import { Captions } from '../../stage/Captions.tsx';
import { ActionButton } from '../actions/ActionButton.tsx';
import { pinCommand } from '../actions/pinCommand.ts';
import { PageStage } from '../draw/PageStage.tsx';
import { usePage } from '../page.ts';
import stageStyles from '../../stage/Stage.module.css';
import styles from './Solo.module.css';

const { width: CARD_WIDTH, height: CARD_HEIGHT, pitch: PITCH } = LAYOUTS.wanted;
/** What must fit the display, in stage units: the cards and a little air, and more for a caption. */
const NEEDED = { width: CARD_WIDTH + PITCH + 0.2, height: CARD_HEIGHT + 0.2, heightWithCaptions: CARD_HEIGHT + 0.62 };

const REROLLS = ['reroll-1', 'reroll-2'] as const;

function RerollButton({
  action,
  place,
  count,
}: {
  action: (typeof REROLLS)[number];
  place: number;
  count: number;
}): ReactElement {
  return (
    <div className={styles.reroll} style={cssVariables({ offset: slotOffset(place, count) })}>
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
  const isLyingFaceDown = useHasCome(clock, isFaceDown(show) ? show.startedAt + RUN_MS : Infinity);
  const hasCaptions = Boolean(vote ?? show.handicap ?? show.note);
  const unitPx = Math.floor(
    Math.min(width / NEEDED.width, height / (hasCaptions ? NEEDED.heightWithCaptions : NEEDED.height)),
  );

  return (
    <div ref={display} className={styles.display}>
      <PageStage
        show={show}
        layout={LAYOUTS.wanted}
        unitPx={unitPx}
        onCardClick={({ id }, isPinned) => send(pinCommand(id, isPinned))}
      >
        {show.slots.length === 0 && (
          <div className={`${stageStyles.slot} ${styles.placeholder}`}>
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
              <div
                key={place}
                className={stageStyles.slot}
                style={cssVariables({ ...LAYOUTS.wanted.placeOf(place, show.slots.length) })}
              >
                <div className={stageStyles.press} onClick={() => perform('reveal')} aria-hidden />
              </div>
            ),
        )}
        {REROLLS.slice(0, show.slots.length).map((action, place) => (
          <RerollButton key={action} action={action} place={place} count={show.slots.length} />
        ))}
        {/* The viewer's name is written under the stage. */}
        {hasCaptions && <Captions show={{ ...show, requestedBy: undefined }} vote={vote} clock={clock} />}
      </PageStage>
    </div>
  );
}
