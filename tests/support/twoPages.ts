import { expect } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { cardIdsAtom } from '../../src/core/formats/open.ts';
import { cardsOf } from '../../src/core/play/match.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { createNetwork } from './network.ts';

export const drawsOn = ({ store }) => store.get(historyAtom).map((match) => cardsOf(match).map(({ id }) => id));

export async function twoPages() {
  const network = createNetwork();
  const [browser, dock] = [network.openPage(), network.openPage()];
  await network.sync();
  /** A whole draw. Returns the cards that this page saw. */
  async function draw(page) {
    expect(page.perform('randomize')).toBeNull();
    await network.flush();
    network.clock.pass(RUN_MS);
    await network.flush();
    return page.get(cardIdsAtom);
  }
  return { network, browser, dock, draw };
}
