import type { Page } from '@playwright/test';

declare global {
  interface Window {
    /** Moves this page's wall clock forward. */
    skipMs: number;
    framesAsked: number;
  }
}

/** Page scripts, for `openPage`. This one lets a draw be skipped through instead of waited for. */
export function skippableClock(): void {
  const realNow = Date.now;
  window.skipMs = Number(sessionStorage.getItem('skipMs'));
  Date.now = () => realNow() + window.skipMs;
}

export function countFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    return request(callback);
  };
}

export function withoutWebGl(): void {
  // oxlint-disable-next-line typescript/unbound-method -- It is called on its canvas below.
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    },
  });
}

/** Needs `skippableClock`. The page notices at its next timer, as it does after any delay. */
export async function skip(page: Page, durationMs: number): Promise<void> {
  await page.evaluate((byMs) => sessionStorage.setItem('skipMs', String((window.skipMs += byMs))), durationMs);
}

/** Needs `countFrames`. */
export function framesDuring(page: Page, durationMs: number): Promise<number> {
  return page.evaluate(async (waitMs) => {
    const before = window.framesAsked;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    return window.framesAsked - before;
  }, durationMs);
}

/** Like a tab behind a game: the page runs, and paints nothing. */
export function unseen(): void {
  addEventListener('DOMContentLoaded', () => (document.body.hidden = true));
}
