import { atom, type Atom, type Getter } from 'jotai/vanilla';
import { findFault } from '../draw/lineUp/findFault.ts';
import type { Fault } from '../draw/lineUp/prepare.ts';
import { pinsAtom } from '../draw/result.ts';
import { LOBBY_CARDS, SEAT_CARDS } from '../draw/seats.ts';
import { isFaceDown } from '../draw/show.ts';
import type { Refusal, Remedy } from '../refusal.ts';
import { rosterAtom } from '../roster/library.ts';
import { bannedIdsAtom } from './bans.ts';
import { finishedAtom, inPlayAtom, livesLeftAtom } from './challenge.ts';
import { isChatOnAtom } from './chat/settings.ts';
import { modeAtom } from './mode.ts';
import { poolAtom, selectedAtom } from './pool.ts';
import { isRunningAtom, showAtom } from './run.ts';
import { placesForDraw, placesForReroll, requestFor, soloRulesAtom, type Places } from './soloPlaces.ts';
import { voteAtom } from './vote.ts';

/** Why something cannot be done now, or null. One guard disables the button, and answers the hotkey and the remote. */
export type Guard = Atom<Refusal | null>;

export const runGuard: Guard = atom((get) => {
  if (!get(isRunningAtom)) return null;
  return { code: isFaceDown(get(showAtom)) ? 'waiting-for-reveal' : 'draw-running' };
});

export const busyGuard: Guard = atom((get) => get(runGuard) ?? (get(voteAtom) ? { code: 'vote-open' } : null));

/** For what works on the solo cards, which are off the stage while the lobby is on it. */
const soloGuard: Guard = atom((get) => get(busyGuard) ?? (get(modeAtom) === 'lobby' ? { code: 'lobby-on' } : null));

export const pinGuard: Guard = atom(
  (get) => get(soloGuard) ?? (get(pinsAtom).length < SEAT_CARDS ? null : { code: 'all-pinned', remedy: 'unpin' }),
);

export const clearGuard: Guard = atom(
  (get) => get(runGuard) ?? (get(showAtom).slots.length === 0 ? { code: 'nothing-to-clear' } : null),
);

export const revealGuard: Guard = atom((get) => (isFaceDown(get(showAtom)) ? null : { code: 'nothing-face-down' }));

/** The way to a pool of this size, or else to a larger one. */
function remedyForPool(get: Getter, needed: number): Remedy {
  const selected = get(selectedAtom);
  if (selected.length < needed) return selected.length < get(inPlayAtom).length ? 'reselect' : 'edit-roster';
  const unbanned = selected.filter(({ id }) => !get(bannedIdsAtom).has(id));
  if (unbanned.length >= needed && unbanned.length > get(poolAtom).length) return 'clear-filters';
  return 'edit-rules';
}

function smallPool(get: Getter, needed: number): Refusal {
  const code = needed === 1 ? 'pool-empty' : 'pool-too-small';
  if (get(rosterAtom).length < needed) return { code, remedy: 'edit-roster' };
  const open = get(inPlayAtom).length - get(finishedAtom).size;
  if (open < needed) {
    if (open === 0) return { code, remedy: 'end-challenge' };
    return { code, ...(get(pinsAtom).length > 0 && { remedy: 'unpin' }) };
  }
  return { code, remedy: remedyForPool(get, needed) };
}

/** With no `player`, it is a solo draw's. */
export function refusalOfFault(get: Getter, { rule, card, team }: Fault, player = ''): Refusal {
  if (rule === 'differentPeople' && !player) return { code: 'one-person-left', remedy: 'allow-versions' };
  const who = team === undefined ? `${player ? 'player' : 'solo'}${card === undefined ? '' : 'Card'}` : `team${team}`;
  const values = {
    rule: rule === 'equal-rarities' ? 'equalRarities' : rule,
    who,
    player,
    card: (card ?? 0) + 1,
    count: get(poolAtom).length,
  };
  const remedy = rule === 'pool' || rule === 'allDifferent' ? remedyForPool(get, LOBBY_CARDS) : 'edit-rules';
  return { code: 'rule-unmet', values, remedy };
}

function refusalOfPlaces(get: Getter, places: Places, isReroll: boolean): Refusal | null {
  if (get(livesLeftAtom) === 0) return { code: 'no-lives-left', remedy: 'end-challenge' };
  const fault = findFault([requestFor(get, places, isReroll)], get(soloRulesAtom));
  if (isReroll && fault?.rule === 'pool') return { code: 'no-replacement' };
  return fault && refusalOfFault(get, fault);
}

export const drawGuardFor = (count: number): Guard =>
  atom((get) => {
    const busy = get(busyGuard);
    if (busy) return busy;
    const pinCount = get(pinsAtom).length;
    if (pinCount >= count)
      return { code: pinCount === SEAT_CARDS ? 'all-pinned' : 'pin-needs-partner', remedy: 'unpin' };
    if (get(poolAtom).length < count) return smallPool(get, count);
    if (get(pinsAtom).some((id) => get(bannedIdsAtom).has(id))) return { code: 'pin-banned', remedy: 'unpin' };
    return refusalOfPlaces(get, placesForDraw(get, count), false);
  });

export const rerollGuardFor = (place?: number): Guard =>
  atom((get) => {
    const busy = get(soloGuard);
    if (busy) return busy;
    const places = placesForReroll(get, place);
    return places.includes(null) ? refusalOfPlaces(get, places, true) : { code: 'nothing-to-reroll' };
  });

const pairGuard = drawGuardFor(SEAT_CARDS);

export const voteGuard: Guard = atom((get) => {
  if (!get(isChatOnAtom)) return { code: 'chat-off' };
  return get(pairGuard) ?? (get(pinsAtom).length > 0 ? { code: 'vote-needs-free-slots', remedy: 'unpin' } : null);
});
