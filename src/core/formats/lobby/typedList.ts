// What an edit of the text in Players comes to.
import { distance } from 'fastest-levenshtein';
import type { Getter } from 'jotai/vanilla';
import type { CommandOf } from '../../command.ts';
import { findPlayer } from '../../play/players/findPlayer.ts';
import { playerNamed, playersAtom, type Player } from '../../play/players/player.ts';
import { cleanPlayerName, isSameName } from '../../play/players/playerName.ts';
import { fold } from '../../roster/fold.ts';
import type { LINE_UP_COMMANDS } from './lineUp.ts';
import { lineUpAtom } from './lobby.ts';
import { couldBeSame, type PLAYER_COMMANDS } from './playerCommands.ts';

export type Line = Pick<Player, 'id' | 'name'>;
type ListCommand = CommandOf<typeof LINE_UP_COMMANDS | typeof PLAYER_COMMANDS>;

/** A list that is pasted from a chat or a note may have bullets, numbers or the teams' headings, or be one line. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split('\n');
  return (lines.length > 1 ? lines : text.split(/[,、]/))
    .map((line) => cleanPlayerName(line.replace(/^\s*([-*•]|\d{1,2}[.)]) /, '')))
    .filter((name) => name && !/^team [ab12]:?$/i.test(name));
}

/** One letter is wrong, missing or too many, or two have changed places. Another digit makes another player. */
function isSlip(a: string, b: string): boolean {
  const lettersOf = (name: string): string => fold(name).split('').sort().join('');
  const isNear = distance(fold(a), fold(b)) <= (lettersOf(a) === lettersOf(b) ? 2 : 1);
  return isNear && a.replace(/\D/g, '') === b.replace(/\D/g, '');
}

/**
 * The lines that are still the same players under other names. A line that alone is typed over is, unless its new name is a
 * known player's. Among several, or to become a known player, it must be a slip of the pen.
 */
function renamesIn(get: Getter, before: readonly Line[], typed: readonly string[]): Line[] {
  const isIn = (names: readonly string[], name: string): boolean => names.some((own) => isSameName(own, name));
  const oldNames = before.map(({ name }) => name);
  const gone = before.filter(({ name }) => !isIn(typed, name));
  return before.flatMap((line, place) => {
    const respelled = typed.find((name) => isSameName(name, line.name));
    if (respelled) return respelled === line.name ? [] : { id: line.id, name: respelled };
    const name = typed[place];
    if (!name || typed.length !== before.length || isIn(oldNames, name)) return [];
    const [player, known] = [get(playersAtom).get(line.id), playerNamed(get, name)];
    const isSame = known
      ? player && isSlip(line.name, name) && couldBeSame(get, player, known)
      : gone.length === 1 || isSlip(line.name, name);
    return isSame ? { id: line.id, name } : [];
  });
}

export interface Reading {
  /** No line is a correction. */
  isReplacing?: boolean;
  /** Names that are only added split the list in halves again. */
  splitsAnew?: boolean;
}

/** Only the difference is sent, so that nobody whom another window has added is lost. Only a new order moves anybody. */
export function commandsFor(
  get: Getter,
  before: readonly Line[],
  typed: string[],
  { isReplacing, splitsAnew }: Reading = {},
): ListCommand[] {
  const renames = isReplacing ? [] : renamesIn(get, before, typed);
  const lines = before.map((line) => renames.find(({ id }) => id === line.id) ?? line);
  const stayed = lines.map(({ name }) => name).filter((name) => typed.includes(name));
  const add = typed.filter((name) => !stayed.includes(name));
  const remove = lines.flatMap(({ id, name }) => (typed.includes(name) ? [] : id));
  const isReordered = typed.filter((name) => stayed.includes(name)).some((name, place) => name !== stayed[place]);
  const splits = isReordered || (Boolean(splitsAnew) && add.length > 0 && remove.length === 0);
  const isChanged = splits || add.length + remove.length > 0;
  return [
    ...renames.map(({ id, name }) => ({ type: 'rename-player', playerId: id, name }) as const),
    ...(isChanged ? [{ type: 'change-players', add, remove, order: typed, splits } as const] : []),
  ];
}

/** The players that a list's names have come to be, once it has been sent. */
export const linesOf = (get: Getter, typed: readonly string[]): Line[] =>
  typed.flatMap((name) => {
    const player = findPlayer(name, { players: get(lineUpAtom), seats: [] });
    return player ? { id: player.id, name } : [];
  });
