import type { ImageMeta } from 'image-meta';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import { refuse, Refused } from '../../core/refusal.ts';

const SIDE_PX = 512;
const BACK_PX = 768;
/** Where a tall picture is cut: near its top, where the face is. */
const TALL_CROP_BIAS = 0.15;

export function checkImageSize(bytes: number): void {
  if (bytes > LIMITS.imageBytes)
    refuse('image-too-large', { megabytes: inMegabytes(bytes), most: inMegabytes(LIMITS.imageBytes) });
}

export function canvasToBlob(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Refused({ code: 'image-not-made' }))), type, 0.85);
  });
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In these, the header's size is that of all that is decoded. */
const IMAGE_TYPES = ['png', 'jpg', 'webp', 'gif', 'avif', 'heic', 'bmp'];

async function headerOf(image: Blob): Promise<Partial<ImageMeta>> {
  const [{ imageMeta }, bytes] = await Promise.all([import('image-meta'), image.arrayBuffer()]);
  try {
    return imageMeta(new Uint8Array(bytes));
  } catch {
    return {};
  }
}

/** A small file may be a huge picture, so its header is read before anything is decoded. */
export async function readImage(image: Blob): Promise<ImageBitmap> {
  checkImageSize(image.size);
  const { type = '', width = 0, height = 0 } = await headerOf(image);
  if (!IMAGE_TYPES.includes(type)) refuse('image-unreadable');
  if (width * height > LIMITS.imagePixels)
    refuse('image-too-many-pixels', { width, height, most: LIMITS.imagePixels / 1e6 });
  return createImageBitmap(image).catch(() => refuse('image-unreadable'));
}

/** The square that is taken unless the user crops. */
export function squareOf({ width, height }: ImageBitmap): Area {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) * TALL_CROP_BIAS, width: side, height: side };
}

/** Transparency is kept. */
function scaleArea(
  bitmap: CanvasImageSource,
  { x, y, width, height }: Area,
  widthPx: number,
  heightPx: number,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, widthPx);
  canvas.height = Math.max(1, heightPx);
  const context = canvas.getContext('2d') ?? refuse('image-not-made');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A square of an image, no larger than a card needs. */
export function cropImage(bitmap: ImageBitmap, square: Area): HTMLCanvasElement {
  const sidePx = Math.min(square.width, SIDE_PX);
  return scaleArea(bitmap, square, sidePx, sidePx);
}

/** All of an image, no larger than a card's back needs. */
export async function fitImage(image: Blob): Promise<Blob> {
  const bitmap = await readImage(image);
  const { width, height } = bitmap;
  const zoom = Math.min(1, BACK_PX / Math.max(width, height));
  const canvas = scaleArea(bitmap, { x: 0, y: 0, width, height }, Math.round(width * zoom), Math.round(height * zoom));
  bitmap.close();
  const blob = await canvasToBlob(canvas, 'image/webp');
  return blob.size <= LIMITS.artBytes ? blob : refuse('image-too-detailed');
}

export async function shrinkImage(image: Blob, area?: Area): Promise<Blob> {
  const bitmap = await readImage(image);
  const canvas = cropImage(bitmap, area ?? squareOf(bitmap));
  bitmap.close();
  return canvasToBlob(canvas, 'image/webp');
}

/** A square SVG as a portrait. */
export async function rasterize(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const whole = { x: 0, y: 0, width: image.width, height: image.height };
  return canvasToBlob(scaleArea(image, whole, SIDE_PX, SIDE_PX), 'image/webp');
}
