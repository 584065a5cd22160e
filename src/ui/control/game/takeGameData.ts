import { LIMITS } from '../../../core/limits.ts';
import { checkSuccessor } from '../../../core/roster/game/checkGameData.ts';
import { gameOf, lacking } from '../../../core/roster/game/game.ts';
import type { GameData } from '../../../core/roster/game/gameData.ts';
import { bundledGameAtom, gameAtom } from '../../../core/roster/game/gameSlice.ts';
import type { Client } from '../../../io/client/client.ts';
import { newArtId, sendWithArt } from '../art/withArt.ts';

/** Makes newer data the session's, or throws why not. A unit whose emblem cannot be painted has its class's plain one. */
export async function takeGameData(client: Client, data: GameData): Promise<void> {
  const { get } = client.store;
  checkSuccessor(data, get(gameAtom).version, get(gameAtom));
  const game = gameOf(data);
  const unbuilt = lacking(get(bundledGameAtom).units, game.units).slice(0, LIMITS.paintedEmblems);
  const painted =
    unbuilt.length > 0 &&
    (await import('./paintEmblems.ts').then(({ paintEmblems }) => paintEmblems(unbuilt, game)).catch(console.error));
  const emblems = [...(painted || [])].map(([id, blob]) => ({ id, blob, artId: newArtId() }));
  await sendWithArt(client, new Map(emblems.map(({ artId, blob }) => [artId, blob])), {
    type: 'import-game-data',
    data,
    emblems: Object.fromEntries(emblems.map(({ id, artId }) => [id, artId])),
  });
}
