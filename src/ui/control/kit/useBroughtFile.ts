import { useSetAtom } from 'jotai';
import { useEffect, useEffectEvent } from 'react';
import { collectionAtom } from '../openDialog.ts';

/** Hands a file that has been chosen or dropped to its tab, once. Gives the way to bring another. */
export function useBroughtFile(file: File | undefined, take: (file: File) => void): (files: File[]) => void {
  const change = useSetAtom(collectionAtom);
  const takeUp = useEffectEvent(take);
  useEffect(() => {
    if (!file) return;
    change({ file: undefined });
    takeUp(file);
  }, [file, change]);
  return ([chosen]) => change({ file: chosen });
}
