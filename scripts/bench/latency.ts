import { setTimeout as sleep } from 'node:timers/promises';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { withProgram } from '../harness/program.ts';
import { FRAME_MS, inBrowser, median, report } from './report.ts';

const DRAWS = 15;

declare global {
  interface Window {
    /** On the machine's clock, which all its pages share. */
    marks: { clicked: number; received: number; drawn: number };
  }
}

function markMoments(): void {
  const now = (): number => performance.timeOrigin + performance.now();
  const marks = (window.marks = { clicked: 0, received: 0, drawn: 0 });
  addEventListener('click', () => (marks.clicked = now()), true);
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener(
        'message',
        ({ data }) => String(data).includes('"show"') && Object.assign(marks, { received: now(), drawn: 0 }),
      );
    }
  };
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function draw(...args) {
    marks.drawn ||= now();
    drawElements.apply(this, args);
  };
}

function measure(siteUrl: string): Promise<void> {
  return inBrowser(async (browser) => {
    const scripts = [markMoments];
    const control = await openPage(browser, siteUrl, { scripts });
    const overlay = await openPage(browser, await overlayLinkOf(control), {
      scripts,
      viewport: { width: 800, height: 600 },
    });
    await Promise.all([whenDrawing(control), whenDrawing(overlay)]);
    const button = control.getByRole('button', { name: 'Multi-Randomize' });
    const receipts: number[] = [];
    const frames: number[] = [];
    for (let draw = 0; draw < DRAWS; draw++) {
      await button.hover();
      await sleep(1500);
      await control.mouse.down();
      await sleep(80);
      await control.mouse.up();
      await sleep(400);
      const { clicked } = await control.evaluate(() => window.marks);
      const { received, drawn } = await overlay.evaluate(() => window.marks);
      receipts.push(received - clicked);
      frames.push((drawn - clicked) / FRAME_MS);
      await sleep(RUN_MS);
    }
    report(`Click to the overlay's receipt, median of ${DRAWS}`, median(receipts), 'ms', { atMost: 8 });
    report('Click to its first moving frame, median', median(frames), 'frames', { atMost: 2 });
  });
}

/** Against the real program, whose own time is part of the figure. */
export const latency = (): Promise<void> => withProgram(({ url }) => measure(url));
