import type { Plugin } from 'vite';

/** Writes `version.json`, by which an open page notices a new build. A script's name has the hash of all that it loads. */
export const version = (): Plugin => ({
  name: 'version',
  generateBundle(_options, bundle) {
    const scripts = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' && file.isEntry ? file.fileName : [],
    );
    this.emitFile({ type: 'asset', fileName: 'version.json', source: JSON.stringify({ scripts }) });
  },
});
