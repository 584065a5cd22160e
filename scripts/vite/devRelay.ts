import { join } from 'node:path';
import type { Plugin } from 'vite';
import { STREAMER_BOT_URL } from '../../src/io/chat/streamerBot.ts';
import { TWITCH_CHAT_URL } from '../../src/io/chat/twitch.ts';
import { OBS_URL } from '../../src/io/obs/connection.ts';
import { EVERY_ADDRESS, LOOPBACK } from '../../src/server/addresses.ts';
import { openRelay } from '../../src/server/relay.ts';

/** Gives the development server the same relay as the local program, with data of its own. */
export const devRelay = (): Plugin => ({
  name: 'dev-relay',
  apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',
  async configureServer({ middlewares, httpServer, config }) {
    const { host, port } = config.server;
    const relay = await openRelay({
      port,
      twitchChatUrl: process.env.TWITCH_CHAT_URL || TWITCH_CHAT_URL,
      streamerBotUrl: process.env.STREAMER_BOT_URL || STREAMER_BOT_URL,
      obsUrl: process.env.OBS_URL || OBS_URL,
      onFolderLost: ({ message }) => config.logger.error(message),
      host: typeof host === 'string' ? host : host ? EVERY_ADDRESS : LOOPBACK,
      dataDir: join(config.cacheDir, 'opbr-dev-relay'),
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
