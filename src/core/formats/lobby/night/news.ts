// What a lobby's viewers are told without asking. It follows from the state, so it holds however a seat or a card has come.
import type { Getter } from 'jotai/vanilla';
import type { Said } from '../../../play/chat/answers.ts';
import { chatCommandOf, wordOf } from '../../../play/chat/settings.ts';
import { namedCardsOf } from '../../../play/match.ts';
import { accountOf } from '../../../play/players/player.ts';
import { RESULTS } from '../../../play/result.ts';
import { catalogAtom } from '../../../roster/library.ts';
import type { Format } from '../../format.ts';
import { playerWithId } from '../boxes.ts';
import { drawnSeatsAtom, openMatchGuard, presentAtom } from '../lobby.ts';
import { queueSlice } from '../queue.ts';
import { lacksAtom, lacksLeftFor } from './lacks.ts';
import { readyCheckAtom } from './readyCheck.ts';
import { WORDS } from './words.ts';

/** With nothing said, it only keeps its key from coming up later. */
type Item = [playerId: string, key: string, said: Said | null];

function aboutSeats(get: Getter): Item[] {
  const { called, missedIds } = get(readyCheckAtom);
  const seated = get(presentAtom).flatMap(({ id }): Item[] => {
    const call = called[id];
    if (!call) return [[id, 'up', { code: 'up' }]];
    const values = { word: wordOf(get, WORDS.ready), seconds: Math.round((call.endsAt - call.at) / 1000) };
    return [
      [id, 'up', null],
      [id, `called ${call.at}`, { code: 'called', values }],
    ];
  });
  return [
    ...seated,
    ...missedIds.map((id): Item => [id, 'missed', { code: 'missed', values: { word: wordOf(get, WORDS.join) } }]),
    ...Object.entries(get(queueSlice.atom).rejoined).map(([id, at]): Item => [
      id,
      `back ${at}`,
      { code: 'rejoined', values: { word: wordOf(get, WORDS.leave) } },
    ]),
  ];
}

export const lobbyNews: NonNullable<Format['newsOf']> = (get, nameOf) => {
  const [{ matchId }, dontHave] = [get(RESULTS.lobby.result), chatCommandOf(get, WORDS.dontHave)];
  const dealt = get(drawnSeatsAtom).map((seat): Item => {
    const cards = namedCardsOf(seat, get(catalogAtom), nameOf);
    const values = {
      cards: cards.map(({ name }, place) => (cards.length > 1 ? `${place + 1}) ${name}` : name)).join(' '),
      // One who has brought a box needs no telling.
      word:
        dontHave.isOn && lacksLeftFor(get, seat.player.id) > 0 && !playerWithId(get, seat.player.id)?.boxCode
          ? dontHave.word
          : '',
    };
    const key = `${matchId} ${cards.map(({ id }) => id).join()}`;
    return [
      seat.player.id,
      key,
      get(openMatchGuard) ? null : { code: 'cards', values: { ...values, hints: Number(Boolean(values.word)) } },
    ];
  });
  const failed = get(lacksAtom).flatMap(({ playerId, cardId, state }): Item[] =>
    state === 'failed' ? [[playerId, `failed ${cardId}`, { code: 'no-replacement' }]] : [],
  );
  return new Map(
    [...aboutSeats(get), ...dealt, ...failed].map(([id, key, said]) => {
      const player = playerWithId(get, id);
      const to = player && !player.isBlocked && accountOf(player);
      return [`${id} ${key}`, to && said ? { to, said, isNews: true } : null];
    }),
  );
};
