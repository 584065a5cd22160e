import { test } from './fixtures.ts';

/** Defines tests with the local program as host, and again with a page on Firebase. */
export function overEachHost(define, relay = 'relay') {
  for (const transport of [relay, 'firebase'])
    test.describe(`over ${transport}`, () => {
      test.use({ transport });
      define(transport);
    });
}
