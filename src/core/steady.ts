import { dequal } from 'dequal/lite';
import { atom, type Atom, type Getter } from 'jotai/vanilla';
import { selectAtom } from 'jotai/vanilla/utils';

/** A derived value that keeps its identity while it comes out the same, so that nothing after it is worked out again. */
export const steadyAtom = <T>(read: (get: Getter) => T): Atom<T> => selectAtom(atom(read), (value) => value, dequal);
