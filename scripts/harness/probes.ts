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
  const RealDate = Date;
  const now = (): number => RealDate.now() + window.skipMs;
  window.skipMs = Number(sessionStorage.getItem('skipMs'));
  window.Date = new Proxy(RealDate, {
    construct: (_target, given: unknown[]) => Reflect.construct(RealDate, given.length > 0 ? given : [now()]) as Date,
    get: (_target, name): unknown => (name === 'now' ? now : Reflect.get(RealDate, name)),
  });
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
