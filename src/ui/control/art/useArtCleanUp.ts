import { useAtomValue } from 'jotai';
import { useEffect, useRef } from 'react';
import { artIdsAtom } from '../../../core/roster/library.ts';
import { storageTroubleAtom } from '../../../core/storage/persistence.ts';
import { dropOwnArt } from '../../../io/art/artStore.ts';

/** Deletes an image once this page has seen its last character let go of it, and that change is safely stored. */
export function useArtCleanUp(): void {
  const artIds = useAtomValue(artIdsAtom);
  const isStorageSound = useAtomValue(storageTroubleAtom) === null;
  const previous = useRef(artIds);
  useEffect(() => {
    const kept = new Set(artIds);
    if (isStorageSound) dropOwnArt(previous.current.filter((artId) => !kept.has(artId)));
    previous.current = artIds;
  }, [artIds, isStorageSound]);
}
