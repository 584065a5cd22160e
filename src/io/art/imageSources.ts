import { absolutePath, emblemPath, isArtId, layersPath, type Card } from '../../core/roster/character.ts';
import { siteUrl } from '../site.ts';
import { artUrl } from './artStore.ts';

export const emblemUrl = (card: Card): string => absolutePath(emblemPath(card), siteUrl);

/** The address of the image that a card shows in place of its emblem. */
export async function imageUrl(image: string): Promise<string> {
  return isArtId(image) ? artUrl(image) : image;
}

/** Where the scene finds its pictures. */
export const IMAGE_SOURCES = {
  emblemUrl,
  layersUrl: (card: Card): string => absolutePath(layersPath(card), siteUrl),
  imageUrl,
};
