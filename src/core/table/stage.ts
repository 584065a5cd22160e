import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { portsAtom } from '../ports.ts';
import { toCard, type Character } from '../roster/character.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { planShow } from '../show/planShow.ts';
import { cardsAtStep, EMPTY_SHOW, retimeShow, showSchema } from '../show/show.ts';
import { LAST_STEP } from '../show/timeline.ts';
import { versionedSlice } from '../storage/slice.ts';

export const MAX_PINS = 2;

const idsSchema = v.pipe(v.array(v.string()), v.maxLength(2));

/** The settled result, as character ids. */
export const tableSchema = v.object({
  pins: idsSchema,
  results: idsSchema,
  slotCount: v.picklist([1, 2]),
  /** The draw that the results came from. */
  drawId: v.nullable(v.string()),
});
export type Table = v.InferOutput<typeof tableSchema>;
export const EMPTY_TABLE: Table = { pins: [], results: [], slotCount: 1, drawId: null };

/** A draw that has started. It is stored, so whichever page is open when it ends can settle it. */
const runSchema = v.object({
  table: tableSchema,
  winners: idsSchema,
  deselect: idsSchema,
  reselect: idsSchema,
  /** Set when a chat vote follows. */
  vote: v.optional(v.object({ durationMs: v.number(), tieBreak: v.picklist([0, 1]) })),
});
export type Run = v.InferOutput<typeof runSchema>;

export const stageSlice = versionedSlice(
  'opbrStage',
  v.object({ table: tableSchema, run: v.nullable(runSchema), show: showSchema }),
  { table: EMPTY_TABLE, run: null, show: EMPTY_SHOW },
  { retime: (stage, byMs) => ({ ...stage, show: retimeShow(stage.show, byMs) }) },
);

export const tableAtom = atom((get) => get(stageSlice.atom).table);
export const runAtom = atom((get) => get(stageSlice.atom).run);
export const showAtom = atom((get) => get(stageSlice.atom).show);
export const isRunningAtom = atom((get) => get(runAtom) !== null);
export const pinsAtom = atom((get) => get(tableAtom).pins);

/** The step of the show that is due. The scheduler advances it. */
export const stepAtom = atom(LAST_STEP);
export const shownAtom = atom((get) => cardsAtStep(get(showAtom), get(stepAtom)));

/** The show that this page drew or revealed itself: the one page that sounds it. */
export const ownShowIdAtom = atom<string | null>(null);

/** Pins in pin order, then the other results, without duplicates and cut to the slot count. */
export const shownIds = ({ pins, results, slotCount }: Table): string[] =>
  [...new Set([...pins, ...results])].slice(0, slotCount);

export function cardsOf(get: Getter, table: Table): { card: Character; pinned: boolean }[] {
  return resolve(get(catalogAtom), shownIds(table)).map((card) => ({ card, pinned: table.pins.includes(card.id) }));
}

/** Sets the table, and gives it a still show unless the present one already ends on the same cards. */
export const layTableAtom = atom(null, (get, set, wanted: Table): void => {
  const { clock, random } = get(portsAtom);
  const exists = (id: string): boolean => get(catalogAtom).has(id);
  const table = { ...wanted, pins: wanted.pins.filter(exists), results: wanted.results.filter(exists) };
  const cards = cardsOf(get, table).map(({ card, pinned }) => ({ card: toCard(card), pinned }));
  const previous = get(showAtom);
  const onScreen = cardsAtStep(previous, LAST_STEP).map(({ card, pinned }) => ({ card: toCard(card), pinned }));
  const isSame = JSON.stringify(cards) === JSON.stringify(onScreen);
  set(stageSlice.atom, {
    table,
    run: null,
    show: isSame ? previous : planShow(random.uuid(), clock.now(), cards, previous),
  });
});

/** Shows edits to the characters on the table. A run picks them up as it settles. */
export const refreshStageAtom = atom(null, (get, set): void => {
  if (!get(isRunningAtom)) set(layTableAtom, get(tableAtom));
});
