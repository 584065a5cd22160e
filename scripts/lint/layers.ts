// Part of `npm run lint`: imports run one way.
import { layerFaults } from './layerFaults.ts';
import { readSources } from './sources.ts';

const sources = readSources();
const faults = sources.flatMap(({ path, code }) => layerFaults(path, code).map((fault) => `${path}: ${fault}`));

for (const fault of faults) console.error(fault);
console.log(`${sources.length} files in their layers, ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
