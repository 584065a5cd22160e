import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { viteBuild } from './viteBuild.js';

/** Tests and benchmarks use builds of their own, so that a developer's .env can never point them at a real database. */
export const TEST_SITES = {
  relay: 'node_modules/.cache/opbr-sites/relay/dist',
  firebase: 'node_modules/.cache/opbr-sites/firebase',
};

/** The program serves the `dist` beside its own folder, so this one serves the relay build. */
export const TEST_PROGRAM = 'node_modules/.cache/opbr-sites/relay/lib/cli.js';

/** A test copies the Firebase build and puts its own stand-in's address in place of this one. */
export const DATABASE_PLACEHOLDER = '127.0.0.1:1111';
/** The same for Twitch and Streamer.bot, which a page that is the host reads. */
export const TWITCH_PLACEHOLDER = 'ws://127.0.0.1:2222';
export const BOT_PLACEHOLDER = 'ws://127.0.0.1:3333';

/** Blanks every setting, whatever a developer's .env says. */
export const UNSET = Object.fromEntries(
  [...readFileSync('.env.example', 'utf8').matchAll(/VITE_\w+(?==)/g)].map(([name]) => [name, '']),
);

/** The Firebase build also has every optional setting, and the relay build none. */
const SETTINGS = {
  relay: {},
  firebase: {
    VITE_FIREBASE_DATABASE_URL: `http://${DATABASE_PLACEHOLDER}?ns=opbr`,
    VITE_DONATION_URL: 'https://donate.example/opbr',
    VITE_CHAT_URL: 'https://chat.example/opbr',
    VITE_SUPPORT_TEXT: 'Thanks for <b>playing</b>',
    VITE_ANALYTICS_PATH: 'stats.js',
  },
};

/** @type {(name: keyof typeof TEST_SITES) => void} */
export function buildTestSite(name) {
  viteBuild({
    output: `${TEST_SITES[name]}/index.html`,
    args: ['--outDir', TEST_SITES[name], '--emptyOutDir'],
    env: {
      ...UNSET,
      VITE_TWITCH_CHAT_URL: TWITCH_PLACEHOLDER,
      VITE_STREAMER_BOT_URL: BOT_PLACEHOLDER,
      ...SETTINGS[name],
    },
  });
}

/** @returns {void} */
export function buildTestProgram() {
  viteBuild({ output: TEST_PROGRAM, args: ['--ssr', '--outDir', dirname(TEST_PROGRAM), '--emptyOutDir'], env: UNSET });
}
