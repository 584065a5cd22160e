import type { Getter } from 'jotai';
import { boxOf } from '../../../core/formats/lobby/boxes.ts';
import type { Player, Viewer } from '../../../core/play/players/player.ts';
import { fold } from '../../../core/roster/fold.ts';
import { t } from '../../../io/messages/t.ts';
import { rosterName } from '../rosterName.ts';

export const accountText = ({ platform, login, name }: Viewer): string =>
  `${t(`platform.${platform}`)}: ${login ?? name}`;

/** What a player is drawn from. */
export function boxText(get: Getter, player: Player): string {
  const box = boxOf(get, player);
  if (!box) return t(box === null ? 'lobby.sharedRoster' : 'lobby.rosterGone');
  return player.boxCode ? t('players.ownBox', { count: box.members.length }) : rosterName(box);
}

/** Makes the test for a player who has a text in any of their names. */
export function playerMatcher(typed: string): (player: Player) => boolean {
  const text = fold(typed).replace(/^@/, '');
  return ({ name, gameName = '', identities }) =>
    !text ||
    [name, gameName, ...identities.flatMap((own) => [own.name, own.login ?? ''])].some((own) =>
      fold(own).includes(text),
    );
}
