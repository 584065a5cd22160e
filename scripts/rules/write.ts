// `npm run rules`, after a change to an action or to a part of the record. A test fails until it has been run.
import { readFileSync, writeFileSync } from 'node:fs';
import { RULES_PATH, withTables } from './fromTables.ts';

const present = JSON.parse(readFileSync(RULES_PATH, 'utf8')) as Parameters<typeof withTables>[0];
writeFileSync(RULES_PATH, JSON.stringify(withTables(present)));
