import sirv from 'sirv';
import { addressesFor, IPV6_LOOPBACK } from './addresses.ts';
import { createListeners } from './listeners.ts';
import { openRelay, type Relay, type RelayOptions } from './relay.ts';

/** The rest of the content policy is in the pages themselves, so that it holds on any host. */
const SECURITY_HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'self'; object-src 'none'; base-uri 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
};

export interface ServerOptions extends RelayOptions {
  siteDir: string;
}

export interface RunningServer {
  port: number;
  close(): Promise<unknown>;
}

/** Serves the built pages and the relay. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const serveFile = sirv(options.siteDir, {
    // It looks for each file anew, as a new build may replace them while the program runs.
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const whenOpen = (serve: (relay: Relay) => unknown): void => void opening.then(serve, () => undefined);
  const listeners = createListeners(options.port, (server) => {
    server.on('request', (request, response) => {
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
      whenOpen((relay) => relay.handleRequest(request, response, () => serveFile(request, response)));
    });
    server.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      whenOpen((relay) => relay.handleUpgrade(request, socket, head) || socket.destroy());
    });
  });
  const stopListening = (): Promise<unknown> => Promise.all(listeners.addresses().map(listeners.close));

  // A busy port is the likelier fault and the quicker to find, so the port is taken before the data folder.
  async function open(): Promise<Relay> {
    for (const address of addressesFor(options.host))
      await listeners.open(address).catch((error: NodeJS.ErrnoException) => {
        const lacksIpv6 = address === IPV6_LOOPBACK && address !== options.host && error.code !== 'EADDRINUSE';
        if (!lacksIpv6) throw error;
      });
    return openRelay({ ...options, port: listeners.port(), listeners });
  }
  const opening = open();
  const relay = await opening.catch(async (error: unknown) => {
    await stopListening();
    throw error;
  });
  return { port: listeners.port(), close: () => Promise.all([stopListening(), relay.close()]) };
}
