import { expect, test } from '@playwright/test';
import { openPage, overlayLinkOf, whenDrawing } from '../../scripts/harness/pages.ts';
import { withoutWebGl } from '../../scripts/harness/probes.ts';
import { withProgram } from '../../scripts/harness/program.ts';
import { button, NEVER_PARK, shows } from './support/fixtures.ts';
import { namesInPixels } from './support/pixels.ts';
import { keepLog } from './support/resultLog.ts';

test('on real clocks, a click plays a run on the overlay of the built program, and all agree on the card', ({
  browser,
}) =>
  withProgram(async ({ url }) => {
    const control = await openPage(browser, url, { commands: [NEVER_PARK], scripts: [withoutWebGl] });
    const link = await overlayLinkOf(control);
    const overlay = await openPage(browser, link, { scripts: [keepLog], viewport: { width: 800, height: 600 } });
    await whenDrawing(overlay);
    await expect(control.getByText('Overlay connected')).toBeVisible();

    await button(control, 'Randomize').click();
    await overlay.waitForFunction(() => window.log.at(-1)?.busy === false);
    const log = await overlay.evaluate(() => window.log);
    const name = log.at(-1).text;
    // How many of the steps it shows depends on the machine.
    expect(log.map(({ busy }) => (busy ? 'step' : 'end')).join(' ')).toMatch(/^(step )+end$/);

    await shows(control, [name]);
    await expect.poll(() => namesInPixels(overlay)).toEqual([name]);
    const results = `${url}opbr/${new URL(link).searchParams.get('session')}/results.json`;
    await expect.poll(async () => (await fetch(results)).json()).toMatchObject([{ name }]);
    await Promise.all([control, overlay].map((page) => page.context().close()));
  }));
