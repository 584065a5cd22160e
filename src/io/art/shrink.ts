import { InputError, inMegabytes, LIMITS } from '../../core/limits.ts';

const SIDE_PX = 512;
/** Where a tall picture is cut: near its top, where the face is. */
const TALL_CROP_BIAS = 0.15;

export function checkImageSize(bytes: number): void {
  if (bytes > LIMITS.imageBytes)
    throw new InputError(`It is ${inMegabytes(bytes)}; an image can be at most ${inMegabytes(LIMITS.imageBytes)}.`);
}

export function canvasToBlob(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new InputError('The image could not be made.'))),
      type,
      0.85,
    );
  });
}

/** Crops an image to a square and shrinks it. Transparency is kept. */
export async function shrinkImage(image: Blob): Promise<Blob> {
  checkImageSize(image.size);
  const bitmap = await createImageBitmap(image).catch(() => {
    throw new InputError('It is not an image that this browser can read. Use PNG, JPEG, WebP or GIF.');
  });
  const side = Math.min(bitmap.width, bitmap.height);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = Math.min(side, SIDE_PX);
  const context = canvas.getContext('2d');
  if (!context) throw new InputError('The image could not be made.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    bitmap,
    (bitmap.width - side) / 2,
    (bitmap.height - side) * TALL_CROP_BIAS,
    side,
    side,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  bitmap.close();
  return canvasToBlob(canvas, 'image/webp');
}
