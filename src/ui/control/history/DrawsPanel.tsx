import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { TEAMS } from '../../../core/draw/seats.ts';
import { roundSizeOf } from '../../../core/play/clause.ts';
import { namedCardsOf, playerIn, winnerOf, type Match, type Seat } from '../../../core/play/match.ts';
import { historyAtom } from '../../../core/play/matchLog.ts';
import { playersAtom } from '../../../core/play/players/players.ts';
import { cardsAtom } from '../../../core/roster/kinds.ts';
import { csvFile } from '../../../io/files/csv.ts';
import { download } from '../../../io/files/download.ts';
import { historyCsv } from '../../../io/files/historyCsv.ts';
import { askerName } from '../../../io/messages/askerName.ts';
import { formatTime } from '../../../io/messages/formats.ts';
import { handicapText } from '../../../io/messages/handicapText.ts';
import { sideName } from '../../../io/messages/sideName.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { Panel } from '../kit/Dialog.tsx';
import { LongList } from '../kit/LongList.tsx';
import { wordedCardsAtom } from '../language/wordedCards.ts';
import { usePage } from '../page.ts';
import { NoDraws } from './NoDraws.tsx';
import rowStyles from '../kit/rows.module.css';
import styles from './History.module.css';

const TIME = { dateStyle: 'medium', timeStyle: 'short' } as const;

function Asides({ seat: { handicap, rerolls } }: { seat: Seat }): ReactElement | null {
  const asides = [handicap && handicapText(handicap), rerolls && t('history.rerolls', { count: rerolls })].filter(
    Boolean,
  );
  return asides.length > 0 ? <span className={styles.asides}> {asides.join(' · ')}</span> : null;
}

function SoloCards({ seat, match }: { seat: Seat; match: Match }): ReactElement {
  const cards = namedCardsOf(seat, useAtomValue(wordedCardsAtom), unitName);
  return (
    <>
      {cards.map(({ id, name }) => (
        <b key={id} className={cards.length > 1 ? rowStyles.bulleted : undefined}>
          {id === match.votedFor ? t(match.isCoinToss ? 'history.coinToss' : 'history.chatsChoice', { name }) : name}
        </b>
      ))}
      <Asides seat={seat} />
    </>
  );
}

function LineUp({ match }: { match: Match }): ReactElement {
  const [catalog, players] = [useAtomValue(wordedCardsAtom), useAtomValue(playersAtom)];
  const cardsIn = (seat: Seat): string[] => namedCardsOf(seat, catalog, unitName).map(({ name }) => name);
  const winner = winnerOf(match);
  return (
    <div className={styles.lineUp}>
      {TEAMS.map((team) => (
        <div key={team} data-team={team}>
          <p className={styles.team} data-won={winner === team}>
            {t(winner === team ? 'history.teamWon' : 'score.team', { team: sideName(match.sides?.[team].name, team) })}
          </p>
          {match.seats.map(
            (seat) =>
              seat.player?.team === team && (
                <p key={seat.player.id}>
                  <bdi>{playerIn(seat, players)?.name}</bdi> {cardsIn(seat).join(' + ')}
                  <Asides seat={seat} />
                </p>
              ),
          )}
        </div>
      ))}
    </div>
  );
}

function Row({ match }: { match: Match }): ReactElement {
  const { at, askedBy, deal, pairing, banned = [] } = match;
  const bannedNames = namedCardsOf({ cards: banned }, useAtomValue(wordedCardsAtom), unitName).map(({ name }) => name);
  const terms = [
    pairing && t('terms.round', { count: roundSizeOf(pairing.roundsLeft) }),
    deal === 'draft' && t('terms.draft'),
    banned.length > 0 && t('terms.banned', { list: bannedNames.join(t('terms.comma')) }),
  ].filter(Boolean);
  const [first] = match.seats;
  // A line-up names its winner itself.
  const outcome = !first?.player && match.outcome;
  return (
    <>
      <div className={rowStyles.text}>
        {first && (first.player ? <LineUp match={match} /> : <SoloCards seat={first} match={match} />)}
        <span className="hint">
          {[t('history.whenAndWho', { time: formatTime(at, TIME), asker: askerName(askedBy) }), ...terms].join(' · ')}
        </span>
      </div>
      {outcome && <b style={{ color: outcome === 'won' ? 'var(--good)' : 'var(--bad)' }}>{t(`action.${outcome}`)}</b>}
    </>
  );
}

export function DrawsPanel(): ReactElement {
  const { isDock } = usePage();
  const [matches, players] = [useAtomValue(historyAtom), useAtomValue(playersAtom)];
  const catalog = useAtomValue(cardsAtom);
  const footer = (
    <>
      <p className="hint">{t('history.kept')}</p>
      {!isDock && matches.length > 0 && (
        <button
          type="button"
          className="button"
          onClick={() => download(csvFile(historyCsv(matches, catalog, players)), 'opbr-history.csv')}
        >
          {t('rosters.exportCsv')}
        </button>
      )}
    </>
  );

  return (
    <Panel footer={footer}>
      {matches.length === 0 && <NoDraws text={t('history.empty')} />}
      <LongList label={t('history.list')} items={matches} rowPx={48}>
        {(match) => <Row match={match} />}
      </LongList>
    </Panel>
  );
}
