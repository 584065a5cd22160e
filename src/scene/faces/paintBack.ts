import WHEEL from 'game-icon:ship-wheel';
import type { Tier } from '../../core/roster/character.ts';
import { colorsOf, type Look } from '../look.ts';
import { GOLD, type ElementColors } from '../palette.ts';
import { apart, boxAround, diagonal, fillRounded, inset, paintIcon, radial, type Box, type Brush } from './brush.ts';
import { outlineOf, paintGrain } from './paper.ts';

const RAY_COUNT = 32;

/** A back that tells takes its tier's colors: ink on paper, gold, or lightning on black. */
const TOLD: Record<Tier, { metal: ElementColors; ground: ElementColors; rays: string }> = {
  stars: {
    metal: { light: '#3a2412', main: '#24150a', deep: '#120a04' },
    ground: { light: '#fbf0d2', main: '#f3e2b8', deep: '#d9bd83' },
    rays: '#24150a14',
  },
  BF: {
    metal: { light: '#fffdf0', main: GOLD.light, deep: GOLD.main },
    ground: { light: '#ffe27a', main: '#f5b31f', deep: '#9a5606' },
    rays: '#fff6cf47',
  },
  EX: {
    metal: { light: '#ffffff', main: '#ff2a50', deep: '#b0082c' },
    ground: { light: '#b0082c', main: '#1c020c', deep: '#000000' },
    rays: '#ff164030',
  },
};

/** `fit` chooses between the zoom at which the image covers the box, and that at which all of it shows. */
function paintImage(brush: Brush, image: ImageBitmap, box: Box, fit: (...zooms: number[]) => number): void {
  const zoom = fit(box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * zoom, image.height * zoom];
  brush.drawImage(image, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** A ship's wheel on a compass rose, or the streamer's own logo or picture. */
export function paintBack(brush: Brush, look: Look, tell: Tier | null, field: Box, image: ImageBitmap | null): void {
  const own = colorsOf(look);
  const { metal, ground, rays } = tell
    ? TOLD[tell]
    : { metal: own.backTrim, ground: { ...own.ground, light: own.ground.main }, rays: '#ffffff0f' };
  const [centreX, centreY] = [field.x + field.width / 2, field.y + field.height / 2];
  const size = Math.min(field.width, field.height);
  fillRounded(brush, field, 0, radial(brush, field, ground.light, ground.main, ground.deep));
  const border = inset(field, size * 0.09);
  // A picture that fills the back draws in, to let a tell's color show around it.
  if (image && look.backFit === 'full')
    return apart(brush, () => {
      brush.clip(outlineOf(tell ? inset(field, size * 0.14) : field));
      paintImage(brush, image, field, Math.max);
    });

  Object.assign(brush, {
    lineWidth: size * 0.01,
    strokeStyle: diagonal(brush, field, metal.light, metal.main, metal.deep, metal.main),
  });
  brush.stroke(outlineOf(border));
  apart(brush, () => {
    brush.clip(outlineOf(border));
    brush.translate(centreX, centreY);
    const ray = new Path2D('M0 0L-90 -1800H90Z');
    const reach = Math.max(border.width, border.height) * 0.47;
    const point = new Path2D(`M0 ${-reach}L${size * 0.08} ${-size * 0.28}H${-size * 0.08}Z`);
    for (let index = 0; index < RAY_COUNT; index++) {
      brush.fillStyle = rays;
      brush.fill(ray);
      brush.fillStyle = metal.main;
      if (!image && index % (RAY_COUNT / 2) === (field.height > field.width ? 0 : RAY_COUNT / 4)) brush.fill(point);
      brush.rotate((2 * Math.PI) / RAY_COUNT);
    }
  });
  if (image) return paintImage(brush, image, inset(field, size * 0.15), Math.min);
  const medal = boxAround(centreX, centreY, size * 0.64);
  fillRounded(brush, { ...medal, y: medal.y + size * 0.016 }, size, '#0005');
  fillRounded(brush, medal, size, diagonal(brush, medal, metal.light, metal.main, metal.deep));
  fillRounded(brush, inset(medal, size * 0.018), size, ground.deep);
  paintIcon(brush, WHEEL, boxAround(centreX, centreY, size * 0.54), metal.main);
  paintGrain(brush, outlineOf(field), tell === 'stars' ? 1 : 0.2);
}
