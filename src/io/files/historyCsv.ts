import { formatISO } from 'date-fns/formatISO';
import { namedCardsOf, type Match, type Seat } from '../../core/play/match.ts';
import type { Catalog } from '../../core/roster/library.ts';
import { askerName } from '../messages/askerName.ts';
import { handicapText } from '../messages/handicapText.ts';
import { ENGLISH } from '../messages/t.ts';
import { toCsv } from './csv.ts';

/** A file is the same whatever the page's language, so that a sheet that reads one goes on working. */
const { t } = ENGLISH;
const HEADINGS = ['time', 'asked by', 'first', 'second', 'outcome', 'chat chose', 'player', 'team', 'handicap'];

function outcomeOf({ outcome, winner }: Match, { player }: Seat): string {
  if (!player || winner === undefined) return outcome ?? '';
  return player.team === winner ? 'won' : 'lost';
}

/** A row for each seat. Times are local, with their offset. */
export function historyCsv(matches: readonly Match[], catalog: Catalog): string {
  const rowOf = (match: Match, seat: Seat): string[] => {
    const { player, handicap } = seat;
    const cards = namedCardsOf(seat, catalog);
    const kept = cards.find(({ id }) => id === match.votedFor)?.name ?? '';
    return [
      formatISO(match.at).replace(/Z$/, '+00:00'),
      askerName(match.askedBy, t),
      cards[0]?.name ?? '',
      cards[1]?.name ?? '',
      outcomeOf(match, seat),
      match.isCoinToss ? t('history.coinToss', { name: kept }) : kept,
      player?.name ?? '',
      player ? t(`team.${player.team}`) : '',
      handicap ? handicapText(handicap, t) : '',
    ];
  };
  return toCsv(
    HEADINGS,
    matches.flatMap((match) => match.seats.map((seat) => rowOf(match, seat))),
  );
}
