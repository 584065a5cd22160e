import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { LANGUAGES, type Language } from '../../src/core/session/languages.ts';
import { SHOWN } from '../../src/io/messages/shown.ts';

const ID = 'virtual:catalogues';

export const cataloguePath = (language: Language): string => `src/io/messages/${language}.json`;
export const readCatalogue = (language: Language): Record<string, string> =>
  JSON.parse(readFileSync(cataloguePath(language), 'utf8')) as Record<string, string>;

function withShownValues(message: CompiledMessage): CompiledMessage {
  return message.map((token) => {
    if (typeof token === 'string') return token;
    const [name, type, format] = token;
    if (!type) return [name + SHOWN];
    if (typeof format !== 'object') return token;
    const cases = Object.entries(format as Record<string, CompiledMessage | undefined>);
    return [name, type, Object.fromEntries(cases.map(([key, text]) => [key, text && withShownValues(text)]))];
  });
}

function compiled(language: Language, adapt = (message: CompiledMessage) => message): string {
  const messages = Object.entries(readCatalogue(language));
  return JSON.stringify(
    Object.fromEntries(messages.map(([key, message]) => [key, adapt(compileMessageOrThrow(message))])),
  );
}

/** For those that code imports. In production Lingui compiles nothing, and would show a plural as it is written. */
export const compiledCatalogues = (): Plugin => ({
  name: 'compiled-catalogues',
  apply: 'build',
  load(id) {
    const language = LANGUAGES.find((own) => id.endsWith(cataloguePath(own)));
    return language ? compiled(language) : null;
  },
});

/** Gives the address of each translation, compiled. They are data and not script, so a page fetches only its own. */
export const catalogues = (): Plugin => ({
  name: 'catalogues',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load(id) {
    if (id !== `\0${ID}`) return null;
    const entries = LANGUAGES.filter((language) => language !== 'en').map((language) => {
      this.addWatchFile(resolve(cataloguePath(language)));
      const source = compiled(language, withShownValues);
      const url =
        this.environment.mode === 'build'
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `messages-${language}.json`, source })}`
          : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);
      return `${JSON.stringify(language)}: ${url}`;
    });
    return `export default { ${entries.join(', ')} }`;
  },
});
