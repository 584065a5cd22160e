import { join } from 'node:path';
import { createServer } from 'vite';
import { UNSET } from '../../scripts/setup/testSites.js';
import { acknowledged, button, expect, inDialog, leave, rosterOf, rosterOptions, test } from './support/fixtures.ts';

test('the development server works, and a roster that is deleted there is still in the program at the same address', async ({
  open,
  site,
}) => {
  const page = await open(site.url, { commands: rosterOf(4) });
  await acknowledged(page);
  await leave(page);
  await site.stop();

  Object.assign(process.env, UNSET);
  const dev = await createServer({
    cacheDir: join(site.dataDir, 'dev'),
    server: { port: site.port },
    logLevel: 'error',
  });
  try {
    await dev.listen();
    await page.goto(site.url);
    await expect(page.getByText('No overlay open')).toBeVisible({ timeout: 60_000 });
    await inDialog(page, 'Rosters and characters', async (dialog) => {
      await button(dialog, 'Delete').click();
      await dialog.getByRole('button', { name: /^Yes/ }).click();
    });
    await acknowledged(page);
    await expect(rosterOptions(page)).toHaveText(['Featured', 'Full game']);
    await leave(page);
  } finally {
    await dev.close();
  }

  await site.start();
  await page.goto(site.url);
  await expect(page.getByText('No overlay open')).toBeVisible();
  await expect(rosterOptions(page)).toHaveText(['Featured', 'Full game', 'Few']);
});
