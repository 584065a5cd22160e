import { atom, type Getter } from 'jotai/vanilla';
import { prepare, type SeatRequest } from '../draw/lineUp/prepare.ts';
import { arePartners } from '../draw/lineUp/problem.ts';
import { cardIdsAtom, pinsAtom } from '../draw/result.ts';
import { NO_TEAM_RULES, rulesSlice, type Rules } from '../draw/rules.ts';
import type { Character } from '../roster/character.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { bansSlice } from './bans.ts';
import { poolAtom } from './pool.ts';

/** The cards after a solo draw: the id of each that stays, and null where a winner goes. */
export type Places = readonly (string | null)[];

/** Pins keep their places. */
export function placesForDraw(get: Getter, count: number): Places {
  const kept = get(cardIdsAtom).map((id) => (get(pinsAtom).includes(id) ? id : null));
  return Array.from({ length: count }, (_, place) => kept[place] ?? null);
}

/** With no `place`, every card that is not pinned is drawn again. */
export function placesForReroll(get: Getter, place?: number): Places {
  const isRerolled = (id: string, index: number): boolean => !get(pinsAtom).includes(id) && (place ?? index) === index;
  return get(cardIdsAtom).map((id, index) => (isRerolled(id, index) ? null : id));
}

export const soloRulesAtom = atom((get): Rules => ({ ...get(rulesSlice.atom), ...NO_TEAM_RULES, allDifferent: false }));

/** A reroll brings back neither the cards that are showing nor those banned for their match. */
export function requestFor(get: Getter, places: Places, isReroll: boolean): SeatRequest {
  const barred = isReroll ? [...get(cardIdsAtom), ...Object.keys(get(bansSlice.atom).byId)] : places;
  const options = get(poolAtom).filter(({ id }) => !barred.includes(id));
  return {
    team: 0,
    places: places.map((id) => ({ options: id ? resolve(get(catalogAtom), [id]) : options, isKept: id !== null })),
  };
}

/** Who may be drawn into the free places. */
export function candidatesFor(get: Getter, request: SeatRequest): Character[] {
  const rules = get(soloRulesAtom);
  const prepared = prepare([request], rules);
  const options = ('problem' in prepared && prepared.problem.seats[0]?.options) || [];
  const kept = request.places.flatMap((place) => (place.isKept ? place.options : []));
  const open = new Set(options.flatMap((own, place) => (request.places[place]?.isKept ? [] : own)));
  return [...open].filter((character) => kept.every((other) => arePartners(character, other, rules)));
}
