/** The share of full resolution, and of the particles, at each level. */
const QUALITIES = [1, 0.75, 0.6, 0.45];
const WINDOW_FRAMES = 10;
/** A window is slow when most of its frames took this much longer than the display allows. */
const SLOW_FACTOR = 1.4;
const SLOW_FRAMES = 3;
const SIXTY_HZ_MS = 1000 / 60;

/** Lowers the quality while frames come late, and raises it again after a run with none late. */
export class Governor {
  private level = 0;
  private lastFrameAt = NaN;
  private frames = 0;
  private lateInWindow = 0;
  private lateInAll = 0;
  /** OBS runs a source at 30 frames a second by default, which is no sign of strain. */
  displayIntervalMs = SIXTY_HZ_MS;

  get quality(): number {
    return QUALITIES[this.level] ?? 1;
  }

  noteFrame(nowMs: number): void {
    const isLate = nowMs - this.lastFrameAt > Math.max(this.displayIntervalMs, SIXTY_HZ_MS) * SLOW_FACTOR;
    this.lastFrameAt = nowMs;
    this.lateInWindow += Number(isLate);
    this.lateInAll += Number(isLate);
    if (++this.frames % WINDOW_FRAMES !== 0) return;
    if (this.lateInWindow > SLOW_FRAMES) this.level = Math.min(this.level + 1, QUALITIES.length - 1);
    this.lateInWindow = 0;
  }

  noteRest(): void {
    if (this.frames > WINDOW_FRAMES * 10 && this.lateInAll < this.frames / 100)
      this.level = Math.max(this.level - 1, 0);
    this.frames = this.lateInWindow = this.lateInAll = 0;
    this.lastFrameAt = NaN;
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
