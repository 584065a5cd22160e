import sharp from 'sharp';
import { TEST_SITES } from '../../../scripts/setup/testSites.js';
import { bundledUnits } from '../../../src/core/roster/bundledUnits.ts';
import { resultItems } from './fixtures.ts';

const thumbnail = (image) => sharp(image).resize(24, 24, { fit: 'fill' }).flatten().raw().toBuffer();

/** The mean difference of two thumbnails, from 0 to 255. */
export const difference = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;

/** Of a poster's picture, the part that its emblem fills: a square, as shares of the card. */
const EMBLEM = { left: 0.28, top: 0.215, width: 0.46, height: 0.315 };

let emblems;
function featuredEmblems() {
  // The same square of the emblem as one picture, in which the figure stands a little smaller on its ground.
  const cropped = ({ id }) =>
    sharp(`${TEST_SITES.relay}/characters/jpg/${id}.jpg`)
      .extract({ left: 165, top: 133, width: 334, height: 334 })
      .toBuffer()
      .then(thumbnail);
  return (emblems ??= Promise.all(
    bundledUnits
      .filter(({ isFeatured }) => isFeatured)
      .map(async (unit) => ({ name: unit.name, pixels: await cropped(unit) })),
  ));
}

/** The picture of each wanted poster on screen. */
export async function artOnScreen(page) {
  await page.evaluate(() => scrollTo(0, 0));
  const screen = await page.screenshot();
  const boxes = await Promise.all((await resultItems(page).all()).map((item) => item.boundingBox()));
  return Promise.all(
    boxes.map(({ x, y, width, height }) => {
      const area = {
        left: x + EMBLEM.left * width,
        top: y + EMBLEM.top * height,
        width: EMBLEM.width * width,
        height: EMBLEM.height * height,
      };
      return sharp(screen)
        .extract(Object.fromEntries(Object.entries(area).map(([name, value]) => [name, Math.round(value)])))
        .toBuffer()
        .then(thumbnail);
    }),
  );
}

/** Which featured units the pixels show, judged by their emblems and by nothing that the page says. */
export async function namesInPixels(page) {
  const known = await featuredEmblems();
  return (await artOnScreen(page)).map((art) => {
    const [best] = known
      .map(({ name, pixels }) => ({ name, distance: difference(art, pixels) }))
      .sort((a, b) => a.distance - b.distance);
    return best.distance < 30 ? best.name : 'no emblem';
  });
}

export function rgbaOf(png) {
  return sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
}

/** The share of the page that is not fully transparent. */
export async function coverage(page) {
  const { data } = await rgbaOf(await page.screenshot({ omitBackground: true }));
  let covered = 0;
  for (let index = 3; index < data.length; index += 4) covered += Number(data[index] > 0);
  return covered / (data.length / 4);
}

export const plainImage = (background, width = 900, height = 1400) =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

/** Whether the middle of the first card's picture is magenta, which no emblem is. */
export async function showsMagenta(page) {
  const [art] = await artOnScreen(page);
  const [red, green, blue] = art?.subarray((12 * 24 + 12) * 3) ?? [];
  return red > 200 && green < 130 && blue > 200;
}
