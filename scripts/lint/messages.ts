// Part of `npm run lint`: every catalogue is whole, and every sentence is in it.
import { LANGUAGES } from '../../src/core/session/languages.ts';
import { cataloguePath, readCatalogue } from '../vite/catalogues.ts';
import { catalogueFaults } from './catalogueFaults.ts';
import { keysNamedIn } from './keysNamedIn.ts';
import { readSources } from './sources.ts';
import { straySentences } from './straySentences.ts';

const english = readCatalogue('en');
const keys = Object.keys(english);
const sources = readSources();
const used = new Set(sources.flatMap(({ code }) => keysNamedIn(code, keys)));

const faults = [
  ...LANGUAGES.flatMap((language) =>
    catalogueFaults(language, readCatalogue(language), english).map((fault) => `${cataloguePath(language)}: ${fault}`),
  ),
  ...keys.filter((key) => !used.has(key)).map((key) => `${cataloguePath('en')}: ${key}: nothing uses it`),
  ...sources.flatMap(({ path, code }) =>
    straySentences(path, code).map(({ line, text }) => `${path}:${line}: “${text}” belongs in the catalogue`),
  ),
];
for (const fault of faults) console.error(fault);
console.log(`${keys.length} messages in ${LANGUAGES.length} languages, ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
