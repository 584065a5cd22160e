import { TEAMS } from '../../core/draw/seats.ts';
import { namedCardsOf, type Seat } from '../../core/play/match.ts';
import type { Catalog } from '../../core/roster/library.ts';
import { handicapText } from './handicapText.ts';
import { t } from './t.ts';
import { unitName } from './unitName.ts';

/** An unseen break keeps a name such as "@everyone" from calling anybody. */
const muted = (text: string): string => text.replaceAll('@', '@\u200b');

/** A line-up for chat or Discord. No line starts with a user's text, so none can be a command. */
export function lineUpText(seats: readonly Seat[], sideNames: readonly string[], catalog: Catalog): string {
  const lineOf = (seat: Seat): string => {
    const cards = namedCardsOf(seat, catalog, unitName).map(({ name }) => name);
    return `• ${seat.player?.name}: ${cards.join(' + ')}${seat.handicap ? ` (${handicapText(seat.handicap)})` : ''}`;
  };
  const lines = TEAMS.flatMap((team) => [
    [t(`team.${team}`), sideNames[team]].filter(Boolean).join(': '),
    ...seats.filter(({ player }) => player?.team === team).map(lineOf),
  ]);
  return muted(lines.join('\n'));
}
