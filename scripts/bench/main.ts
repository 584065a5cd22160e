// `npm run bench`, or `npm run bench -- latency rest` for some parts. docs/performance.md has the method.
import { startRelaySite, type RelaySite } from '../harness/relaySite.ts';
import { buildTestProgram, buildTestSite } from '../setup/testSites.js';
import { draft } from './draft.ts';
import { endurance } from './endurance.ts';
import { firstDraw } from './firstDraw.ts';
import { firstLoad } from './firstLoad.ts';
import { flashes } from './flashes.ts';
import { frameRate } from './frameRate.ts';
import { hostLoad } from './hostLoad.ts';
import { hostRest } from './hostRest.ts';
import { latency } from './latency.ts';
import { lobby } from './lobby.ts';
import { longHistory } from './longHistory.ts';
import { manyPlayers } from './manyPlayers.ts';
import { raid } from './raid.ts';
import { recovery } from './recovery.ts';
import { rest } from './rest.ts';
import { rosterScale } from './rosterScale.ts';
import { scripts } from './scripts.ts';
import { solver } from './solver.ts';
import { typedNames } from './typedNames.ts';
import { wire } from './wire.ts';

const PARTS: Record<string, (site: RelaySite) => unknown> = {
  scripts,
  firstLoad,
  rest,
  frameRate,
  flashes,
  solver,
  lobby,
  draft,
  latency,
  firstDraw,
  typedNames,
  rosterScale,
  wire,
  recovery,
  longHistory,
  raid,
  manyPlayers,
  hostRest,
  hostLoad,
  endurance,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part “${unknown}”. The parts are ${Object.keys(PARTS).join(', ')}.`);

buildTestSite('relay');
buildTestSite('firebase');
buildTestProgram();
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  const site = await startRelaySite();
  try {
    await part(site);
  } finally {
    await site.dispose();
  }
}
