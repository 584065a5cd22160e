import { useMemo, type ReactElement } from 'react';
import type { ShownBracket } from '../../../core/formats/lobby/bracket/shown.ts';
import { roundSizeOf } from '../../../core/play/clause.ts';
import type { Style } from '../../../core/session/style.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { FittedLine } from '../../common/Fitted.tsx';
import { Icon } from '../../common/Icon.tsx';
import { useTranslator } from '../../common/translator.ts';
import { boxStyle } from '../boxStyle.ts';
import { FittedBoard } from '../FittedBoard.tsx';
import { bracketLayoutsOf, PAIRING } from './bracketLayout.ts';
import { Cup } from './Cup.tsx';
import styles from './BracketTree.module.css';

type Pairing = ShownBracket['pairings'][number];

/** In ems, beside a seed and a score. */
const NAME_ROOM = { width: PAIRING.width - 2.25, height: 1.2 };

function Place({ bracket, pairing, team }: { bracket: ShownBracket; pairing: Pairing; team: number }): ReactElement {
  const { t } = useTranslator();
  const [{ entrants, wins, winner, by }, seed = null] = [pairing, pairing.entrants[team]];
  const entrant = bracket.entrants[seed ?? -1];
  if (seed === null || !entrant) return <p className={styles.free}>{by === 'bye' && t('bracket.bye')}</p>;
  const state = winner === null ? 'open' : winner === seed ? 'won' : 'lost';
  const hasScore = !by && bracket.bestOf > 1 && !entrants.includes(null);
  return (
    <p key={seed} className={styles.place} data-team={team} data-state={state} title={entrant.players.join(', ')}>
      <small aria-hidden>{seed + 1}</small>
      <span>
        <FittedLine text={entrant.name} {...NAME_ROOM} />
      </span>{' '}
      <b>
        {hasScore ? wins[team] : state === 'won' && !by && <Icon name="check" />}
        {by === 'walkover' && state === 'lost' && <Icon name="close" />}
      </b>
      {state === 'won' && <i className="for-readers"> {t(`bracket.on.${by ?? 'win'}`)}</i>}
    </p>
  );
}

function Heading({
  bracket: { pairings, next, entrants, bestOf },
  width,
}: {
  bracket: ShownBracket;
  width: number;
}): ReactElement {
  const { t } = useTranslator();
  const [pairing, champion] = [pairings[next ?? -1], entrants[pairings.at(-1)?.winner ?? -1]];
  const text = champion
    ? t('bracket.championIs', { name: champion.name })
    : t('terms.round', { count: roundSizeOf(pairing?.roundsLeft ?? 0) });
  return (
    <div className={styles.heading}>
      <h2>
        <FittedLine text={text} width={(width - 6) / 1.8} height={1.35} font="poster" />
      </h2>
      {!champion && bestOf > 1 && <p dir="auto">{t('score.bestOf', { count: bestOf })}</p>}
    </div>
  );
}

/** A bracket on both pages, as large as its positioned parent allows. With a `placing` it has a board of its own. */
export function BracketTree({
  bracket,
  placing,
}: {
  bracket: ShownBracket;
  placing?: Pick<Style, 'position' | 'scale'>;
}): ReactElement {
  const { t } = useTranslator();
  const layouts = useMemo(() => bracketLayoutsOf(bracket), [bracket]);
  const { pairings, next } = bracket;
  const [champion = null, rounds] = [pairings.at(-1)?.winner, (pairings[0]?.roundsLeft ?? 0) + 1];
  const stateOf = (winner: number | null | undefined): string =>
    winner === null ? 'open' : winner === champion ? 'champion' : 'won';
  return (
    <FittedBoard layouts={layouts} label={t('bracket.title')} placing={placing}>
      {(layout) => (
        <>
          <div style={boxStyle(layout.head)}>
            <Heading bracket={bracket} width={layout.head.width} />
          </div>
          <svg className={styles.lines} viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden>
            {['open', 'won', 'champion'].map((state) => (
              <path
                key={state}
                data-state={state}
                d={layout.lines.filter((_, number) => stateOf(pairings[number]?.winner) === state).join('')}
              />
            ))}
          </svg>
          <div className={styles.cup} style={boxStyle(layout.cup)} data-won={champion !== null}>
            <Cup />
          </div>
          <ol translate="no">
            {layout.pairings.map((box, number) => {
              const pairing = pairings[number];
              return (
                pairing && (
                  <li
                    key={number}
                    className={styles.pairing}
                    style={{ ...boxStyle(box), ...cssVariables({ round: rounds - 1 - pairing.roundsLeft }) }}
                    aria-current={number === next}
                    data-champion={champion !== null && pairing.winner === champion}
                  >
                    <Place bracket={bracket} pairing={pairing} team={0} />{' '}
                    <Place bracket={bracket} pairing={pairing} team={1} />
                  </li>
                )
              );
            })}
          </ol>
        </>
      )}
    </FittedBoard>
  );
}
