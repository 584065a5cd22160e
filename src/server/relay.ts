import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { RELAY_INFO_PATH, RELAY_SOCKET_PATH } from '../core/record/protocol.ts';
import { foreignness, publicSiteUrl } from './addresses.ts';
import { createThrottle, Refusal, RELAY_LIMITS, type RelayLimits } from './limits.ts';
import { createOffers } from './offers.ts';
import { runRemoteCommand } from './remoteRoute.ts';
import type { RelayState } from './requests.ts';
import { createRooms } from './rooms.ts';
import { serveSocket } from './serveSocket.ts';
import { openSessions } from './sessions.ts';

const EXPIRY_CHECK_MS = 60 * 60 * 1000;

export interface RelayOptions {
  host: string;
  dataDir: string;
  limits?: Partial<RelayLimits>;
}

/** The relay as two handlers, so that the local program and the development server can both carry it. */
export interface Relay {
  handleRequest(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  /** Returns false for a socket that is not the relay's. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  close(): Promise<void>;
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

const pathOf = (request: IncomingMessage): string => request.url?.split('?')[0] ?? '';

export function createRelay({ host, dataDir, limits: overrides }: RelayOptions): Relay {
  const limits = { ...RELAY_LIMITS, ...overrides };
  const rooms = createRooms();
  const sessions = openSessions(dataDir, limits, (id) => rooms.has(id));
  const state: RelayState = { sessions, rooms, offers: createOffers(rooms), limits };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  const isRemoteAllowed = createThrottle(limits);
  const expiry = setInterval(() => sessions.expireIdle(), Math.min(EXPIRY_CHECK_MS, limits.idleSessionMs));
  sessions.expireIdle();

  async function route(request: IncomingMessage): Promise<unknown> {
    const path = pathOf(request);
    const secret = /^\/opbrRemote\/([^/]*)\.json$/.exec(path)?.[1];
    if (secret !== undefined) {
      if (!isRemoteAllowed()) throw new Refusal('Too many commands. Wait a second.', 429);
      return runRemoteCommand(state, secret, request);
    }
    if (request.method !== 'GET') throw new Refusal('An overlay link can only read.', 405);
    if (path === `/${RELAY_INFO_PATH}`)
      return { relay: 1, siteUrl: publicSiteUrl(host, request.socket.localPort ?? 0) };
    const session = /^\/opbr\/([\w-]+)\/results\.json$/.exec(path)?.[1];
    if (!session) throw new Refusal('Permission denied', 401);
    const results = sessions.contentOf(session.toLowerCase())?.parts.results;
    return results?.length ? results : null;
  }

  return {
    handleRequest(request, response, next) {
      const objection = foreignness(request, host);
      if (objection) return sendJson(response, 403, { error: objection });
      if (!/^\/opbr(Remote)?[/.]/.test(pathOf(request))) return next();
      route(request).then(
        (body) => sendJson(response, 200, body),
        (error: unknown) => {
          if (!(error instanceof Refusal)) console.error(error);
          const { status, message } = error instanceof Refusal ? error : { status: 500, message: 'The relay failed.' };
          sendJson(response, status, { error: message });
        },
      );
    },
    handleUpgrade(request, socket, head) {
      if (pathOf(request) !== `/${RELAY_SOCKET_PATH}`) return false;
      const status =
        (foreignness(request, host) && '403 Forbidden') ||
        (sockets.clients.size >= limits.connections && '503 Service Unavailable');
      if (status)
        socket
          .on('error', () => undefined)
          .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      else sockets.handleUpgrade(request, socket, head, (opened) => serveSocket(state, opened));
      return true;
    },
    close() {
      clearInterval(expiry);
      for (const socket of sockets.clients) socket.terminate();
      return sessions.close();
    },
  };
}
