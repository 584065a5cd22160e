// The viewers' chat commands, which answers and the overlay name too.
import { forEveryone } from '../../../play/chat/settings.ts';

export const WORDS = {
  join: forEveryone('join'),
  leave: forEveryone('leave'),
  queue: forEveryone('queue'),
  ready: forEveryone('ready'),
  box: forEveryone('box'),
  dontHave: forEveryone('donthave'),
};
