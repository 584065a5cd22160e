import type { Plugin } from 'vite';
import { LOOPBACK } from '../../src/server/addresses.ts';
import { createRelay } from '../../src/server/relay.ts';

/** Gives the development server the same relay as the local program, with data of its own. */
export const devRelay = (): Plugin => ({
  name: 'dev-relay',
  apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',
  configureServer({ middlewares, httpServer, config }) {
    const { host } = config.server;
    const relay = createRelay({
      host: typeof host === 'string' ? host : host ? '0.0.0.0' : LOOPBACK,
      dataDir: 'node_modules/.cache/opbr-dev-relay',
    });
    middlewares.use((request, response, next) => relay.handleRequest(request, response, next));
    // A service worker left by `npm start` at this address would go on serving the built pages.
    middlewares.use('/sw.js', (_request, response) =>
      response.setHeader('Content-Type', 'text/javascript').end('skipWaiting(); registration.unregister();'),
    );
    httpServer?.on('upgrade', (request, socket, head) => relay.handleUpgrade(request, socket, head));
    httpServer?.on('close', () => void relay.close());
  },
});
