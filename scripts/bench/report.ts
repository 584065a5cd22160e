import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { launchOptions } from '../setup/browser.js';

export const FRAME_MS = 1000 / 60;

/** Prints one figure. A missed target is reported, and is no failure: times depend on the machine. */
export function report(
  measure: string,
  value: number,
  unit: string,
  target?: { atMost: number } | { atLeast: number },
): void {
  const isMet = target && ('atMost' in target ? value <= target.atMost : value >= target.atLeast);
  const verdict = target
    ? `${'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`}  ${isMet ? 'met' : 'MISSED'}`
    : '';
  console.log(
    `  ${measure.padEnd(62)}${String(Math.round(value * 100) / 100).padStart(9)} ${unit.padEnd(8)}${verdict}`,
  );
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Each measurement has a browser to itself, so that nothing is warm and nothing else is running. */
export async function inBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(await launchOptions());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** All the browser's processes together, in percent of one core. */
export async function cpuPercent(browser: Browser, durationMs: number): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<Map<number, number>> =>
    new Map((await session.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  const before = await seconds();
  await sleep(durationMs);
  const used = [...(await seconds())].reduce((sum, [id, cpuTime]) => sum + cpuTime - (before.get(id) ?? 0), 0);
  return (used / (durationMs / 1000)) * 100;
}

export const residentMegabytes = (pid: number): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

export async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}
