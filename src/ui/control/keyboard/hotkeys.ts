import { atom } from 'jotai';
import * as v from 'valibot';
import { ACTIONS, actionsWith, type ActionWith } from '../../../core/session/actions.ts';
import { preferences } from '../../../io/storage/preferences.ts';

/** These do something on the page alone, and so are no actions. */
const PAGE_KEYS = { pin: 'KeyP', search: 'Slash', help: 'Shift+Slash' };

export type Hotkey = ActionWith<'hotkey'> | keyof typeof PAGE_KEYS;

/** A key is its place on the keyboard, named as on a US one, so that it is the same in every layout. */
export const DEFAULT_KEYS = {
  ...Object.fromEntries(actionsWith('hotkey').map((name) => [name, ACTIONS[name].hotkey])),
  ...PAGE_KEYS,
} as Keys;

/** An empty key is a hotkey that is switched off. */
export type Keys = Record<Hotkey, string>;
export const HOTKEYS = Object.keys(DEFAULT_KEYS) as Hotkey[];

/** The names under which release 2 stored these keys. */
const RENAMED: Partial<Record<string, Hotkey>> = { randomize: 'draw', 'multi-randomize': 'draw-two' };

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.string(), v.string()),
  v.transform((keys) => Object.fromEntries(Object.entries(keys).map(([name, key]) => [RENAMED[name] ?? name, key]))),
);

function storedKeys(): Keys {
  const stored = v.safeParse(storedSchema, preferences.read('hotkeys'));
  const own = stored.success ? stored.output : {};
  // A hotkey that is newer than the user's choices does not take one of their keys.
  const free = HOTKEYS.map((name) => [name, Object.values(own).includes(DEFAULT_KEYS[name]) ? '' : DEFAULT_KEYS[name]]);
  return { ...Object.fromEntries(free), ...own } as Keys;
}
const boundAtom = atom(storedKeys());

export const rereadKeysAtom = atom(null, (_get, set) => set(boundAtom, storedKeys()));

export const keysAtom = atom(
  (get) => get(boundAtom),
  (_get, set, keys: Keys) => {
    set(boundAtom, keys);
    preferences.write('hotkeys', JSON.stringify(keys));
  },
);

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** These two signs count wherever a layout has them. */
const SIGNS: Partial<Record<string, string>> = { '/': 'Slash', '?': 'Shift+Slash' };

export const keyOf = ({ key, code, shiftKey }: Press): string => SIGNS[key] ?? (shiftKey ? `Shift+${code}` : code);

export function hotkeyOf(press: Press, keys: Keys): Hotkey | undefined {
  const { key, code, shiftKey } = press;
  if (press.altKey) return undefined;
  const boundTo = (pressed: string): Hotkey | undefined => HOTKEYS.find((name) => pressed && keys[name] === pressed);
  // Ctrl+Z and Ctrl+Y go by their letter where the layout has Latin ones, as in every other program.
  const shortcut = ({ z: 'undo', y: 'redo' } as const)[(/^[a-z]$/i.test(key) ? key : code.slice(3)).toLowerCase()];
  const isShortcut = press.ctrlKey || press.metaKey;
  const unshifted = isShortcut ? shortcut : boundTo(code);
  return (isShortcut ? undefined : boundTo(keyOf(press))) ?? (shiftKey && unshifted === 'undo' ? 'redo' : unshifted);
}
