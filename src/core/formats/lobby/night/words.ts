// The viewers' chat commands, which answers and the overlay name too.
const forEveryone = <const Name extends string>(name: Name): { name: Name; isForEveryone: true } => ({
  name,
  isForEveryone: true,
});

export const WORDS = {
  join: forEveryone('join'),
  leave: forEveryone('leave'),
  queue: forEveryone('queue'),
  ready: forEveryone('ready'),
  box: forEveryone('box'),
  dontHave: forEveryone('donthave'),
};
