import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';

export const readSources = (): { path: string; code: string }[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `src/${name.replaceAll(sep, '/')}`)
    .map((path) => ({ path, code: readFileSync(path, 'utf8') }));
