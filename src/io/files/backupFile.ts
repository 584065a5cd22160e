import { BlobReader, BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import * as v from 'valibot';
import { InputError } from '../../core/limits.ts';
import { explainUnreadable, type StoredTexts } from '../../core/storage/backup.ts';
import { openVersioned, sealVersioned } from '../../core/storage/format.ts';
import { openZip } from './zip.ts';

const STATE_PATH = 'backup.json';
const ART_PATH = /^art\/(art-[0-9a-f-]{36})\.(webp|png|jpeg)$/;

export interface Backup {
  texts: StoredTexts;
  art: ReadonlyMap<string, Blob>;
}

/** A zip of `backup.json`, which holds every storage key, and the folder `art`. */
export async function writeBackup({ texts, art }: Backup): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'));
  await zip.add(STATE_PATH, new TextReader(sealVersioned(texts)));
  for (const [artId, blob] of art)
    await zip.add(`art/${artId}.${blob.type.replace('image/', '')}`, new BlobReader(blob), { level: 0 });
  return zip.close();
}

export async function readBackup(file: File): Promise<Backup> {
  const entries = await openZip(file);
  const state = entries.find(({ path }) => path === STATE_PATH);
  if (!state) throw new InputError(`“${file.name}” is not a backup of this randomizer: it has no ${STATE_PATH}.`);
  const art = new Map<string, Blob>();
  try {
    const texts = openVersioned(v.record(v.string(), v.string()), new TextDecoder().decode(await state.read()));
    for (const entry of entries) {
      const [, artId, type] = ART_PATH.exec(entry.path) ?? [];
      if (artId) art.set(artId, new Blob([await entry.read()], { type: `image/${type}` }));
    }
    return { texts, art };
  } catch (error) {
    throw explainUnreadable('backup', error);
  }
}
