// `npm run check:units`: checks the game data, or the file that is named, against that of the last commit.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { dequal } from 'dequal/lite';
import { Refused } from '../../src/core/refusal.ts';
import { checkSuccessor, readGameData } from '../../src/core/roster/game/checkGameData.ts';
import { gameOf, lacking } from '../../src/core/roster/game/game.ts';
import { explain } from '../../src/io/messages/t.ts';
import { faultsOf } from './faultsOf.ts';
import { GAME_DATA_PATH } from './paths.ts';

function check(path: string): string[] {
  const data = readGameData(readFileSync(path, 'utf8'));
  const committed = readGameData(execFileSync('git', ['show', `HEAD:./${GAME_DATA_PATH}`], { encoding: 'utf8' }));
  const [game, earlier] = [gameOf(data), gameOf(committed)];
  const isChanged = !dequal(data, committed);
  if (isChanged && data.version <= earlier.version) return [`Set “version” to a day after ${earlier.version}.`];
  checkSuccessor(data, '', earlier);

  const featured = game.units.filter(({ isFeatured }) => isFeatured);
  console.log(`Version ${game.version}: ${game.units.length} units, of which ${featured.length} are featured.`);
  for (const { name, id } of lacking(earlier.units, game.units).reverse()) console.log(`New: ${name} (${id})`);
  return faultsOf(game, gameIcons.icons);
}

function faultsIn(path: string): string[] {
  try {
    return check(path);
  } catch (error) {
    if (error instanceof Refused) return [explain(error.refusal)];
    throw error;
  }
}

const faults = faultsIn(process.argv[2] ?? GAME_DATA_PATH);
for (const fault of faults) console.error(fault);
console.log(faults.length > 0 ? 'The game data has faults.' : 'The game data is sound.');
process.exitCode = faults.length > 0 ? 1 : 0;
