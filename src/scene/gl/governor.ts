/**
 * The share of full resolution at each level, and the share of the display's rate below which that level gives way. A few late
 * frames are not worth a blurred picture, and the softer it already is, the more it takes.
 */
const LEVELS = [
  { resolution: 1, leastRate: 0.85 },
  { resolution: 0.75, leastRate: 0.68 },
  { resolution: 0.6, leastRate: 0.5 },
  { resolution: 0.45, leastRate: 0 },
];
const WINDOW_FRAMES = 12;
/** So many slow windows running make a level give way. One under this share of the least rate counts twice. */
const SLOW_WINDOWS = 3;
const CRAWLING = 0.8;
const SMOOTH_SHARE = 0.97;
const SIXTY_HZ_MS = 1000 / 60;

/** Lowers the quality while frames keep coming late, and raises it again after a run with hardly any late. */
export class Governor {
  private level = 0;
  private startedAt = NaN;
  private windowAt = NaN;
  private lastFrameAt = NaN;
  private frames = 0;
  private slowWindows = 0;
  /** OBS runs a source at 30 frames a second by default, which is no sign of strain. */
  displayIntervalMs = SIXTY_HZ_MS;

  get resolution(): number {
    return LEVELS[this.level]?.resolution ?? 1;
  }

  private shareOf(frames: number, sinceMs: number): number {
    return (frames * Math.max(this.displayIntervalMs, SIXTY_HZ_MS)) / (this.lastFrameAt - sinceMs);
  }

  noteFrame(nowMs: number): void {
    if (this.frames === 0) this.startedAt = nowMs;
    this.lastFrameAt = nowMs;
    if (this.frames++ % WINDOW_FRAMES !== 0) return;
    const share = this.shareOf(WINDOW_FRAMES, this.windowAt);
    this.windowAt = nowMs;
    // A show's first window pays for loading it, and says nothing of the rest.
    if (this.frames <= WINDOW_FRAMES + 1) return;
    const { leastRate = 0 } = LEVELS[this.level] ?? {};
    this.slowWindows = share < leastRate ? this.slowWindows + (share < leastRate * CRAWLING ? 2 : 1) : 0;
    if (this.slowWindows < SLOW_WINDOWS) return;
    this.slowWindows = 0;
    this.level++;
  }

  noteRest(): void {
    if (this.frames > WINDOW_FRAMES * 10 && this.shareOf(this.frames, this.startedAt) > SMOOTH_SHARE)
      this.level = Math.max(this.level - 1, 0);
    this.frames = 0;
    this.windowAt = NaN;
    this.slowWindows = 0;
  }
}

const PROBE_FRAMES = 8;

/** The time between frames when nothing is drawn. */
export async function measureDisplayInterval(): Promise<number> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let shortestMs = Infinity;
  let previous = await nextFrame();
  for (let frame = 0; frame < PROBE_FRAMES; frame++) {
    const time = await nextFrame();
    shortestMs = Math.min(shortestMs, time - previous);
    previous = time;
  }
  return shortestMs;
}
