import type { Browser } from '@playwright/test';
import { HOLD_MS } from '../../src/core/draw/beats.ts';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import type { Command } from '../../src/core/session/commands.ts';
import type { Style } from '../../src/core/session/style.ts';
import { RETURN_MS } from '../../src/scene/motion/times.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { unseen } from '../harness/probes.ts';

/** From the click until a solo draw is at rest. */
export const REVEAL_MS = RUN_MS + HOLD_MS.solo + RETURN_MS;
/** The scene starts its pictures loading over most of this time. */
const PICTURES_MS = 2200;

export interface Shoot {
  /** The ids of the one or two units that should win. */
  winners: string[];
  decoys?: string[];
  /** With these it is a lobby that is drawn. */
  players?: string[];
  timesMs: number[];
  viewport: { width: number; height: number };
  style?: Partial<Style>;
}

/** A roster in which the winners outweigh the decoys. With no decoys they are certain. */
export function staged(winners: readonly string[], decoys: readonly string[]): Command[] {
  const weights = Object.fromEntries([
    ...decoys.map((id) => [id, 0.01] as const),
    ...winners.map((id) => [id, 1000] as const),
  ]);
  return [{ type: 'create-roster', name: 'Film', members: Object.keys(weights), weights }];
}

/** Stops the page's clocks, so that a frame shows exactly the time asked for and is never judged late. */
function stopTheClock(): void {
  const stoppedAt = Date.now();
  Date.now = () => stoppedAt + Number(document.documentElement?.dataset.elapsedMs ?? 0);
  performance.now = () => 0;
}

/** Photographs the real overlay at fixed times of one real draw. The frames are PNGs with their transparency. */
export async function film(
  browser: Browser,
  siteUrl: string,
  { winners, decoys = [], players, timesMs, viewport, style = {} }: Shoot,
): Promise<Buffer[]> {
  const seating: Command[] = players
    ? [
        { type: 'set-mode', mode: 'lobby' },
        { type: 'change-players', add: players, remove: [] },
      ]
    : [];
  const control = await openPage(browser, siteUrl, {
    commands: [...staged(winners, decoys), ...seating, { type: 'set-style', style }],
    scripts: [unseen],
  });
  const overlay = await openPage(browser, await overlayLinkOf(control), { viewport, scripts: [stopTheClock] });
  await whenDrawing(overlay);
  await control.keyboard.press(winners.length === 2 ? 'm' : 'r');
  await overlay.locator('[aria-busy=true]').waitFor({ state: 'attached' });
  await control.context().close();
  await overlay.waitForTimeout(PICTURES_MS);

  const frames: Buffer[] = [];
  for (const timeMs of timesMs) {
    await overlay.evaluate(async (elapsedMs) => {
      document.documentElement.dataset.elapsedMs = String(elapsedMs);
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }, timeMs);
    frames.push(await overlay.screenshot({ omitBackground: true }));
  }
  await overlay.context().close();
  return frames;
}
