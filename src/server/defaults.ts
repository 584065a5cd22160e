import { homedir } from 'node:os';
import { join } from 'node:path';

export const DEFAULT_PORT = 5674;
export const defaultDataDir = (): string => join(homedir(), '.opbr-randomizer');
