import { atom } from 'jotai';

export const noticeAtom = atom<{ text: string; isError?: boolean; offersReload?: boolean } | null>(null);
