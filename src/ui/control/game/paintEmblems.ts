import iconsUrl from '@iconify-json/game-icons/icons.json?url';
import type { Unit } from '../../../core/roster/character.ts';
import type { Game } from '../../../core/roster/game/game.ts';
import { rasterize } from '../../../io/art/shrink.ts';
import { emblemOf, type IconSet } from '../../../scene/emblems/emblemOf.ts';
import { emblemSvg } from '../../../scene/emblems/emblemSvg.ts';

/** The emblems of units that are newer than the build, by id. All the icons are 6 MB, and are fetched only for this. */
export async function paintEmblems(units: readonly Unit[], game: Game): Promise<Map<string, Blob>> {
  const { icons } = (await (await fetch(iconsUrl)).json()) as { icons: IconSet };
  const emblems = new Map<string, Blob>();
  for (const unit of units) emblems.set(unit.id, await rasterize(emblemSvg(emblemOf(unit, game, icons))));
  return emblems;
}
