import react from '@vitejs/plugin-react';
import { loadEnv } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { catalogues, compiledCatalogues } from './scripts/vite/catalogues.ts';
import { devRelay } from './scripts/vite/devRelay.ts';
import { gameIcons } from './scripts/vite/gameIcons.ts';
import { generatedArt } from './scripts/vite/generatedArt.ts';
import { offline } from './scripts/vite/offline.ts';
import { pageHead } from './scripts/vite/pageHead.ts';
import { publishedGameData } from './scripts/vite/publishedGameData.ts';
import { ServersFirst } from './scripts/vite/serversFirst.ts';
import { version } from './scripts/vite/version.ts';
import { DEFAULT_PORT, LOOPBACK } from './src/server/addresses.ts';

/** `vite build --ssr` makes the local program. In the mode `standalone` it needs no node_modules. */
const program = (isStandalone: boolean): ViteUserConfig => ({
  publicDir: false,
  plugins: [compiledCatalogues()],
  ssr: isStandalone ? { noExternal: true } : {},
  build: {
    outDir: 'lib',
    target: 'node20',
    license: isStandalone && { fileName: 'licenses.md' },
    rolldownOptions: { input: 'src/server/cli.ts' },
  },
});

const site = (mode: string): ViteUserConfig => ({
  // Relative addresses let one build work at a site's root and under any sub-path.
  base: './',
  appType: 'mpa',
  cacheDir: 'node_modules/.cache',
  plugins: [
    react(),
    compiledCatalogues(),
    catalogues(),
    version(),
    gameIcons(),
    generatedArt(),
    publishedGameData(),
    pageHead(loadEnv(mode, '.')),
    devRelay(),
    offline(),
  ],
  server: { host: LOOPBACK, port: Number(process.env.PORT ?? DEFAULT_PORT), strictPort: true },
  build: {
    // OBS 28 to 30 embed Chromium 103; 102 is what can be tested.
    target: ['chrome102', 'firefox115', 'safari16.4'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The largest is the encoding detector, which loads only when a file is read.
    chunkSizeWarningLimit: 1300,
    manifest: true,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['index.html', 'opbrOverlay.html'],
      checks: { bundlerTimings: false },
      // One style sheet, in the order of the imports. Split up, a shared component's would come before the plain styles.
      output: {
        codeSplitting: { groups: [{ name: 'styles', tags: ['$initial'], test: /ui[\\/]control[\\/].*\.css$/ }] },
      },
    },
  },
  test: {
    // Most Node tests wait on a server, so there can be more workers than cores.
    maxWorkers: 3,
    sequence: { sequencer: ServersFirst },
    // Each test makes its own store and servers, so files can share the modules, whose loading is a third of the time.
    isolate: false,
    include: ['tests/{core,node}/**/*.test.ts'],
    testTimeout: 30_000,
    silent: 'passed-only',
  },
});

export default defineConfig(({ isSsrBuild, mode }) => (isSsrBuild ? program(mode === 'standalone') : site(mode)));
