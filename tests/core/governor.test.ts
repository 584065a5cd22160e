import { describe, expect, it } from 'vitest';
import { Governor } from '../../src/scene/gl/governor.ts';

describe('the governor', () => {
  function run(governor, intervalMs) {
    for (let frame = 0; frame < 200; frame++) governor.noteFrame(frame * intervalMs);
    const { resolution } = governor;
    governor.noteRest();
    return resolution;
  }

  it('lowers the quality on a slow machine, and raises it when frames are on time again', () => {
    const governor = new Governor();
    const slow = run(governor, 40);
    expect(slow).toBeLessThan(0.6);
    run(governor, 16.7);
    expect(governor.resolution).toBeGreaterThan(slow);
  });

  it('gives up no resolution for a few late frames, and its last level only for a crawl', () => {
    expect([18.5, 22, 28].map((intervalMs) => run(new Governor(), intervalMs))).toEqual([1, 0.75, 0.6]);
  });

  it('is not moved by a slow start', () => {
    const governor = new Governor();
    for (let frame = 0; frame < 200; frame++) governor.noteFrame(frame * 16.7 + Math.min(frame, 24) * 10);
    expect(governor.resolution).toBe(1);
  });

  it('takes a source that OBS runs at 30 frames a second as healthy', () => {
    expect(run(Object.assign(new Governor(), { displayIntervalMs: 33.3 }), 33.4)).toBe(1);
  });
});
