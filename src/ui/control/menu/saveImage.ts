import type { Card } from '../../../core/roster/character.ts';
import { emblemUrl, imageUrl } from '../../../io/art/pictures.ts';
import { canvasToBlob } from '../../../io/art/shrink.ts';
import { download } from '../../../io/files/download.ts';
import { paintResult } from '../../../scene/faces/paintResult.ts';

export async function saveImage(cards: readonly Card[]): Promise<void> {
  download(await canvasToBlob(await paintResult(cards, { emblemUrl, imageUrl }), 'image/png'), 'opbr-draw.png');
}
