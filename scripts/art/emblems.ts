import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { CLASSES, COLORS, plainEmblemId, type Unit } from '../../src/core/roster/character.ts';
import { bundledGame } from '../../src/core/roster/game/bundledGame.ts';
import { kindsOf } from '../../src/core/roster/kinds.ts';
import { emblemOf, kindEmblemOf, outlineIn, plainEmblemOf, type IconSet } from '../../src/scene/emblems/emblemOf.ts';
import type { Emblem } from '../../src/scene/emblems/emblemSvg.ts';

export const ICONS: IconSet = gameIcons.icons;

export function iconPath(name: string): string {
  const path = outlineIn(ICONS, name);
  if (!path) throw new Error(`game-icons has no icon named “${name}”.`);
  return path;
}

export const bundledEmblemOf = (unit: Unit): Emblem => emblemOf(unit, bundledGame, ICONS);

/** Every emblem by its id: one for each unit and each kind, and plain ones for users' own characters. */
export function allEmblems(): Map<string, Emblem> {
  const plain = COLORS.flatMap((color) =>
    CLASSES.map((role) => [plainEmblemId(color, role), plainEmblemOf(color, role, ICONS)] as const),
  );
  const kinds = kindsOf(bundledGame).map((kind) => [kind.id, kindEmblemOf(kind, bundledGame, ICONS)] as const);
  return new Map([...bundledGame.units.map((unit) => [unit.id, bundledEmblemOf(unit)] as const), ...kinds, ...plain]);
}
