import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';

/** The service worker and the manifest: both pages load with the server down, and a phone can install the first. */
export const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: 'OPBR Character Randomizer',
      short_name: 'OPBR Draw',
      description: 'Draws random One Piece Bounty Rush characters. An unofficial fan tool.',
      theme_color: '#0a1324',
      background_color: '#0a1324',
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose: 'any maskable',
      })),
    },
    workbox: {
      globPatterns: [
        '**/*.{html,js,css,png}',
        'assets/*-latin-*.woff2',
        'characters/*/plain-*.{jpg,webp}',
        ...bundledUnits.filter((unit) => unit.isFeatured).map(({ id }) => `characters/*/${id}.{jpg,webp}`),
      ],
      // A megabyte that few browsers need.
      globIgnores: ['assets/*aac-encoder*'],
      // The overlay's address carries its session and whatever OBS added.
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      skipWaiting: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          urlPattern: /\/characters\/(jpg|layers)\//,
          handler: 'StaleWhileRevalidate',
          options: { cacheName: 'opbr-emblems' },
        },
        // A language and its font are kept once they have been used.
        {
          urlPattern: /\/assets\/.*\.(json|woff2)$/,
          handler: 'CacheFirst',
          options: { cacheName: 'opbr-languages', expiration: { maxEntries: 20 } },
        },
      ],
    },
  });
