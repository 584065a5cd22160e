import { BlobReader, configure, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { InputError, inMegabytes, LIMITS } from '../../core/limits.ts';

configure({ useWebWorkers: false });

export interface ZipEntry {
  path: string;
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** Reads only the zip's directory, so an oversized one is refused before anything is unpacked. */
export async function openZip(file: File): Promise<ZipEntry[]> {
  const entries = await new ZipReader(new BlobReader(file)).getEntries().catch(() => {
    throw new InputError(`“${file.name}” is not a zip file, or it is damaged.`);
  });
  const unpackedBytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (unpackedBytes > LIMITS.unpackedZipBytes) {
    throw new InputError(
      `“${file.name}” unpacks to ${inMegabytes(unpackedBytes)}; the limit is ${inMegabytes(LIMITS.unpackedZipBytes)}.`,
    );
  }
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          path: entry.filename,
          size: entry.uncompressedSize,
          read: () =>
            entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch(() => {
              throw new InputError(`“${entry.filename}” is damaged or needs a password.`);
            }),
        },
  );
}
