import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { createRelay, type RelayOptions } from './relay.ts';

/** The rest of the content policy is in the pages themselves, so that it holds on any host. */
const SECURITY_HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'self'; object-src 'none'; base-uri 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
};

export interface ServerOptions extends RelayOptions {
  port: number;
  siteDir: string;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

/** Serves the built pages and the relay. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // sirv lists the folder once, and answers only with files on that list.
  const serveFile = sirv(options.siteDir, {
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const relay = createRelay(options);
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    relay.handleRequest(request, response, () => serveFile(request, response));
  });
  server.on('upgrade', (request, socket, head) => relay.handleUpgrade(request, socket, head) || socket.destroy());
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    await relay.close();
    throw error;
  }
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await Promise.all([relay.close(), closed]);
    },
  };
}
