import type { Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { pinsAtom, resultSlice, seatSolo, soloAtom, withoutPins, withPin, type Solo } from '../draw/result.ts';
import { insist, refuse } from '../refusal.ts';
import { idSchema } from '../roster/character.ts';
import { catalogAtom } from '../roster/library.ts';
import { busyGuard, clearGuard, pinGuard } from './guards.ts';
import { lobbySlice } from './lobby/lobby.ts';
import { modeAtom, MODES, modeSlice } from './mode.ts';
import { thisShow } from './run.ts';

/** The cards that would leave the stage. */
const leaving = (get: Getter, { cards }: Solo): string[] => get(soloAtom).cards.filter((id) => !cards.includes(id));

export const RESULT_COMMANDS = [
  defineCommand(
    'pin',
    { characterId: idSchema },
    ({ characterId }, { get, draft }) => {
      if (get(pinsAtom).includes(characterId)) return;
      insist(get(pinGuard));
      if (!get(catalogAtom).has(characterId)) refuse('character-gone');
      seatSolo(draft, withPin(get(soloAtom), characterId));
    },
    { undo: 'play', replaces: ({ characterId }, get) => leaving(get, withPin(get(soloAtom), characterId)) },
  ),

  defineCommand(
    'unpin',
    { ids: v.array(idSchema) },
    ({ ids }, { get, draft }) => {
      insist(get(busyGuard));
      if (ids.some((id) => get(pinsAtom).includes(id))) seatSolo(draft, withoutPins(get(soloAtom), ids));
    },
    { undo: 'play', replaces: ({ ids }, get) => leaving(get, withoutPins(get(soloAtom), ids)) },
  ),

  // Takes every card off the page and the overlay.
  defineCommand(
    'clear',
    {},
    (_command, { get, draft }) => {
      insist(get(clearGuard));
      if (get(modeAtom) === 'lobby') lobbySlice.of(draft).isCleared = true;
      else Object.assign(resultSlice.of(draft), resultSlice.initial);
    },
    { undo: 'play', replaces: thisShow },
  ),

  defineCommand(
    'set-mode',
    { mode: v.picklist(MODES) },
    ({ mode }, { get, draft }) => {
      if (mode !== get(modeAtom)) insist(get(busyGuard));
      modeSlice.of(draft).current = mode;
    },
    { replaces: (command, get) => [get(modeAtom), thisShow(command, get)] },
  ),
] as const;
