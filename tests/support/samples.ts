import { readFileSync } from 'node:fs';

const FOLDER = 'tests/samples/version-2';
const json = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

export const VERSION_2 = {
  folder: FOLDER,
  dataFolder: `${FOLDER}/data-folder`,
  links: json('links.json'),
  browserStorage: json('browser-storage.json'),
  firebase: json('firebase.json'),
};
