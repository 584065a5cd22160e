import { useAtomValue } from 'jotai';
import { styleSlice } from '../../core/record/style.ts';
import { ownShowIdAtom, showAtom } from '../../core/table/stage.ts';
import { useSound } from '../common/useSound.ts';
import { useArtCleanUp } from './art/useArtCleanUp.ts';
import { useDropAndPaste } from './import/useDropAndPaste.ts';
import { usePage } from './page.ts';
import { useChat } from './stream/useChat.ts';

/** What runs behind the page and shows nothing. It loads after the page is usable. */
export default function Listeners(): null {
  const show = useAtomValue(showAtom);
  const isOwnShow = useAtomValue(ownShowIdAtom) === show.id;
  const { sound, volume } = useAtomValue(styleSlice.atom);
  useSound(show, usePage().clock, sound === 'page' && isOwnShow ? volume : 0);
  useChat();
  useDropAndPaste();
  useArtCleanUp();
  return null;
}
