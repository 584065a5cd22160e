import sharp from 'sharp';
import { overlayLinkOf } from '../../scripts/harness/pages.ts';
import {
  acknowledged,
  besidesOutages,
  dockLinkOf,
  expect,
  NEVER_PARK,
  rosterOf,
  shows,
  test,
} from './support/fixtures.ts';
import { hasOldChromium, startOldChromium } from './support/oldChromium.ts';
import { difference } from './support/pixels.ts';

const small = (png) => sharp(png).resize(64, 48, { fit: 'fill' }).flatten({ background: '#fff' }).raw().toBuffer();

test('both pages work in Chromium 102, as in OBS 28 to 30, and look the same', async ({ open }, testInfo) => {
  test.skip(!hasOldChromium(), 'This needs Debian 12’s python3-pyqt6.qtwebengine and xvfb.');
  const control = await open(undefined, { commands: [...rosterOf(12), NEVER_PARK] });
  const [link, dockLink] = [await overlayLinkOf(control), await dockLinkOf(control)];
  await acknowledged(control);
  await control.close();
  const old = await startOldChromium([dockLink, link]);
  try {
    const [oldControl, oldOverlay] = [await old.page(dockLink), await old.page(link)];
    expect(await oldOverlay.evaluate('navigator.userAgent')).toContain('Chrome/102');
    for (const page of [oldControl, oldOverlay])
      await expect
        .poll(() => page.evaluate('!!document.querySelector("[data-drawing=true]")'), { timeout: 60_000 })
        .toBe(true);

    await oldControl.evaluate(
      '[...document.querySelectorAll("button")].find((button) => button.textContent === "Multi-Randomize").click()',
    );
    const namesOn = (page) =>
      page.evaluate(
        '[...document.querySelectorAll("[aria-label=Result][aria-busy=false] li")].map((item) => item.textContent)',
      );
    await expect.poll(() => namesOn(oldControl)).toHaveLength(2);
    const names = await namesOn(oldControl);
    await expect.poll(() => namesOn(oldOverlay)).toEqual(names);

    const overlay = await open(link, { webGl: true, viewport: { width: 800, height: 600 } });
    await shows(overlay, names);
    const newControl = await open(dockLink, { webGl: true, viewport: { width: 1280, height: 720 } });
    // A headless browser has no scroll bar to take its width.
    await oldControl.evaluate('document.documentElement.style.overflow = "hidden"');
    for (const [name, oldPage, newPage] of [
      ['overlay', oldOverlay, overlay],
      ['control', oldControl, newControl],
    ]) {
      await expect
        .poll(async () => difference(await small(await oldPage.screenshot()), await small(await newPage.screenshot())))
        .toBeLessThan(name === 'overlay' ? 2 : 9);
      await sharp(await oldPage.screenshot()).toFile(testInfo.outputPath(`${name}.png`));
      expect(besidesOutages(oldPage.errors)).toEqual([]);
    }
  } finally {
    old.stop();
  }
});
