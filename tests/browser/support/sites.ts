import { once } from 'node:events';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import sirv from 'sirv';
import { startRelaySite } from '../../../scripts/harness/relaySite.ts';
import { startFakeStreamerBot } from '../../../scripts/harness/streamerBot.ts';
import { startFakeTwitch } from '../../../scripts/harness/twitch.ts';
import {
  BOT_PLACEHOLDER,
  DATABASE_PLACEHOLDER,
  TEST_SITES,
  TWITCH_PLACEHOLDER,
} from '../../../scripts/setup/testSites.js';
import { startFaultyLine } from '../../support/faultyLine.ts';
import { startFirebaseStandIn } from '../../support/firebaseStandIn.ts';

/** A copy of a build, with its pages and scripts passed through `edit`. */
function copySite(from, to, edit) {
  cpSync(from, to, { recursive: true, filter: (path) => !path.endsWith('characters') });
  for (const name of readdirSync(to, { recursive: true }).filter((file) => /\.(js|html|json)$/.test(file))) {
    writeFileSync(join(to, name), edit(readFileSync(join(to, name), 'utf8'), name));
  }
  symlinkSync(resolve(from, 'characters'), join(to, 'characters'), 'junction');
}

/** Another build of the program's site: its pages have "new build" in their titles, and their scripts have new names. */
export function newBuildIn(folder, edit = (text) => text) {
  const build = join(folder, 'new-build');
  const { scripts } = JSON.parse(readFileSync(join(TEST_SITES.relay, 'version.json'), 'utf8'));
  const renamed = (text) =>
    scripts.reduce((done, path) => done.replaceAll(basename(path), `new-${basename(path)}`), text);
  copySite(TEST_SITES.relay, build, (text, name) =>
    edit(renamed(text).replace('</title>', ' new build</title>').replaceAll('.html",revision:"', '$&new'), name),
  );
  for (const path of scripts) renameSync(join(build, path), join(build, renamed(path)));
  return build;
}

/** A build on a plain static host, under a sub-path. */
export async function hostStatically(build, edit = (text) => text) {
  const root = mkdtempSync(join(tmpdir(), 'opbr-'));
  copySite(build, join(root, 'tools/opbr'), edit);
  writeFileSync(join(root, 'tools/opbr/stats.js'), 'window.pageViews = [location.href]');
  const server = createServer(sirv(root));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}/tools/opbr/`,
    dispose() {
      server.close().closeAllConnections();
      rmSync(root, { recursive: true });
    },
  };
}

/** Each gives the site's address, its REST side, and ways for the transport to fail. */
export const SITES = {
  relay: () => startRelaySite().then((site) => ({ ...site, restUrl: site.url })),
  async relayOverFaultyLine() {
    const [site, line] = await Promise.all([startRelaySite(), startFaultyLine()]);
    line.leadTo(site.port);
    return {
      ...site,
      url: `http://localhost:${line.port}/`,
      restUrl: site.url,
      deaden: () => line.deaden(),
      dispose: () => line.close().then(() => site.dispose()),
    };
  },
  async firebase() {
    const [database, twitch, bot] = await Promise.all([
      startFirebaseStandIn(),
      startFakeTwitch(),
      startFakeStreamerBot(),
    ]);
    const host = await hostStatically(TEST_SITES.firebase, (text) =>
      text
        .replaceAll(DATABASE_PLACEHOLDER, database.host)
        .replaceAll(TWITCH_PLACEHOLDER, twitch.url)
        .replaceAll(BOT_PLACEHOLDER, bot.url),
    );
    return {
      url: host.url,
      restUrl: `http://${database.host}/`,
      twitch,
      bot,
      // The host is a page, whose clock is moved with the page's.
      skip: () => {},
      stopTimeAt: () => {},
      stop: () => database.line.cut(),
      start: () => database.line.mend(),
      deaden: () => database.line.deaden(),
      dispose: () => Promise.all([database.close(), twitch.close(), bot.close()]).then(() => host.dispose()),
    };
  },
};
