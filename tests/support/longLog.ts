import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { seededRandom } from './evening.ts';
import { EIGHT } from './lobby.ts';

/** A log of full lobbies, as version 2 stored it: about 1.6 kB for each match. */
export function longLog(count) {
  const random = seededRandom(1);
  const cardOf = ({ id, name }) => ({ id, name });
  const card = () => cardOf(bundledUnits[random.uint32() % bundledUnits.length]);
  const pages = {};
  for (let number = 0; number < count; number++) {
    const seats = EIGHT.map((name, place) => ({ cards: [card(), card()], player: { name, team: place >> 2 } }));
    const at = 1_700_000_000_000 + number * 300_000;
    (pages[Math.floor(number / 100) + 1] ??= []).push({
      id: `${random.uuid()}:1`,
      at,
      askedBy: { via: 'page' },
      seats,
      winner: number % 2,
      judgedAt: at + 1,
    });
  }
  return { pages, lastPage: Math.ceil(count / 100) };
}
