import { atom } from 'jotai/vanilla';
import { catalogAtom, currentRosterAtom } from '../roster/library.ts';
import { commitAtom } from '../undo/undo.ts';
import { deselectedNamesAtom } from './choices.ts';

export const toggleDeselectedAtom = atom(null, (get, set, id: string): void => {
  const character = get(catalogAtom).get(id);
  if (!character) return;
  const isDeselected = get(deselectedNamesAtom).has(character.name);
  set(commitAtom, isDeselected ? { label: 'reselection', reselect: [id] } : { label: 'deselection', deselect: [id] });
});

export const reselectAllAtom = atom(null, (get, set): void => {
  set(commitAtom, { label: 'Reselect All', reselect: get(currentRosterAtom).members });
});

export const deselectAllAtom = atom(null, (get, set): void => {
  set(commitAtom, { label: 'Deselect All', deselect: get(currentRosterAtom).members });
});
