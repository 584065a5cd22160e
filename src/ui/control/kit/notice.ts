import { atom } from 'jotai';

interface Notice {
  text: string;
  isError?: boolean;
  offersReload?: boolean;
  /** A next step, as a button. */
  offer?: { label: string; take(): void };
}

export const noticeAtom = atom<Notice | null>(null);

const MOST_LINES = 6;

/** Tells of something that was lost or set aside. It joins those that have yet to be dismissed. */
export const warnAtom = atom(null, (get, set, text: string) => {
  const shown = get(noticeAtom);
  const lines = new Set([...(shown?.isError ? shown.text.split('\n') : []), text]);
  set(noticeAtom, { text: [...lines].slice(-MOST_LINES).join('\n'), isError: true });
});
