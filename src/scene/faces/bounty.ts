import type { Card, Rarity } from '../../core/roster/character.ts';
import { diceOf, fillRounded, type Box, type Brush } from './brush.ts';
import { extentOf, paintLine, type Lettering } from './lettering.ts';

/** In berries: each rarity's least bounty, and how far above that it may be. No rarity reaches the next. */
const RANGES: Record<Rarity, [least: number, span: number, step: number]> = {
  EX: [3e9, 2.6e9, 1e5],
  BF: [8e8, 2e9, 1e5],
  4: [1e8, 6e8, 1e5],
  3: [2e7, 7e7, 1e4],
  2: [1e6, 1.5e7, 1e3],
};

/** An ornament that follows from the unit and its rarity. It is no character's bounty in the story. */
export function bountyOf({ id, name, rarity }: Card): number {
  const [[least, span, step], dice] = [RANGES[rarity], diceOf(id + name)];
  dice();
  return least + Math.floor((dice() * span) / step) * step;
}

export function paintBounty(brush: Brush, amount: number, box: Box, lettering: Lettering): void {
  const text = `B ${Math.round(amount).toLocaleString('en')}-`;
  const width = paintLine(brush, text, box, lettering);
  // The stroke that makes the B a berry sign.
  const size = width / extentOf(text, lettering.font).width;
  const left = box.x + (box.width - width) * { left: 0, center: 0.5, right: 1 }[lettering.align ?? 'center'];
  const x = left + size * (extentOf('B', lettering.font).width * 0.47 - 0.04);
  fillRounded(
    brush,
    { x, y: box.y + box.height / 2 - size * 0.48, width: size * 0.08, height: size * 0.96 },
    0,
    lettering.color,
  );
}
