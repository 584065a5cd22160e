import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'tests/samples/version-2';
const json = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

export const VERSION_2 = {
  folder: FOLDER,
  dataFolder: `${FOLDER}/data-folder`,
  links: json('links.json'),
  browserStorage: json('browser-storage.json'),
  firebase: json('firebase.json'),
};

/** Restarts a site on a copy of the data folder, whose address for Streamer.bot is then that of the site's stand-in. */
export async function restartOnVersion2(site) {
  await site.stop();
  cpSync(VERSION_2.dataFolder, site.dataDir, { recursive: true });
  const settings = json('data-folder/settings.json');
  settings.value.streamerBot.url = site.bot.url;
  writeFileSync(join(site.dataDir, 'settings.json'), JSON.stringify(settings));
  await site.start();
}
