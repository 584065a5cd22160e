import type { Plugin } from 'vite';
import { LOOPBACK } from '../../src/server/addresses.ts';
import { defaultDataDir } from '../../src/server/defaults.ts';
import { createRelay } from '../../src/server/relay.ts';

/** Gives the development server the same relay as the local program. */
export const devRelay = (): Plugin => ({
  name: 'dev-relay',
  apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',
  configureServer({ middlewares, httpServer, config }) {
    const { host } = config.server;
    const relay = createRelay({
      host: typeof host === 'string' ? host : host ? '0.0.0.0' : LOOPBACK,
      dataDir: defaultDataDir(),
    });
    middlewares.use((request, response, next) => relay.handleRequest(request, response, next));
    httpServer?.on('upgrade', (request, socket, head) => relay.handleUpgrade(request, socket, head));
    httpServer?.on('close', () => relay.close());
  },
});
