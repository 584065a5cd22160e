import { formatISO } from 'date-fns/formatISO';
import { namedCardsOf, outcomeFor, playerIn, type Match, type Seat } from '../../core/play/match.ts';
import type { Players } from '../../core/play/players/players.ts';
import type { Catalog } from '../../core/roster/library.ts';
import { askerName } from '../messages/askerName.ts';
import { handicapText } from '../messages/handicapText.ts';
import { sideName } from '../messages/sideName.ts';
import { ENGLISH } from '../messages/t.ts';
import { toCsv } from './csv.ts';

/** A file is the same whatever the page's language, so that a sheet that reads one goes on working. */
const { t } = ENGLISH;
const HEADINGS = ['time', 'asked by', 'first', 'second', 'outcome', 'chat chose', 'player', 'team', 'handicap'];

/** A row for each seat. Times are local, with their offset. */
export function historyCsv(matches: readonly Match[], catalog: Catalog, players: Players): string {
  const rowOf = (match: Match, seat: Seat): string[] => {
    const [{ handicap }, player] = [seat, playerIn(seat, players)];
    const cards = namedCardsOf(seat, catalog);
    const kept = cards.find(({ id }) => id === match.votedFor)?.name ?? '';
    return [
      formatISO(match.at).replace(/Z$/, '+00:00'),
      askerName(match.askedBy, t),
      cards[0]?.name ?? '',
      cards[1]?.name ?? '',
      outcomeFor(match, seat) ?? '',
      match.isCoinToss ? t('history.coinToss', { name: kept }) : kept,
      player?.name ?? '',
      player ? sideName(match.sides?.[player.team].name, player.team, t) : '',
      handicap ? handicapText(handicap, t) : '',
    ];
  };
  return toCsv(
    HEADINGS,
    matches.flatMap((match) => match.seats.map((seat) => rowOf(match, seat))),
  );
}
