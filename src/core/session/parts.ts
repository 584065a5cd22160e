// The one table of the record's parts. The host, the overlay, the relay and the database rules all read it.
import type { Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { retimeShow, showSchema } from '../draw/show.ts';
import { boardAtom, boardSchema, progressAtom, progressSchema } from '../formats/challenge/progress.ts';
import { shownBracketAtom, shownBracketSchema } from '../formats/lobby/bracket/shown.ts';
import { retimeDraft, shownDraftAtom, shownDraftSchema } from '../formats/lobby/draft/shown.ts';
import { roomCodeSchema, shownRoomCodeAtom } from '../formats/lobby/night/room.ts';
import { retimeUpNext, upNextAtom, upNextSchema } from '../formats/lobby/night/upNext.ts';
import { scoreAtom, scoreSchema } from '../formats/lobby/score.ts';
import { verdictAtom } from '../formats/open.ts';
import { termsLineAtom, termsLineSchema } from '../formats/termsLine.ts';
import { shownAnswersSchema } from '../play/chat/answers.ts';
import { chatLogSlice } from '../play/chat/log.ts';
import { recapSchema } from '../play/recap.ts';
import { recapSlice } from '../play/recapSlice.ts';
import { showAtom } from '../play/run.ts';
import { verdictSchema } from '../play/verdict.ts';
import { tallyAtom, tallySchema } from '../play/vote.ts';
import { artIdSchema } from '../roster/character.ts';
import { comingRewardsAtom, comingRewardsSchema } from './chat/rewards.ts';
import { looksSchema, styleSchema } from './style.ts';
import { looksSlice, styleSlice } from './styleSlice.ts';

export interface Part<T> {
  schema: v.GenericSchema<unknown, T>;
  /** The most characters that it may have as JSON. */
  limit: number;
  /** Its value now. One with no source is written by whoever stores what it lists. */
  source?(get: Getter): NoInfer<T> | null;
  /** The same with its times moved, from one clock to another. */
  retime?(value: NoInfer<T>, byMs: number): NoInfer<T>;
}

const part = <T>(declared: Part<T>): Part<T> => declared;

/**
 * Beside `results`, each part is JSON in a string: Firebase drops empty arrays and nulls from a tree, and its rules can bound
 * the size of a string but not of a tree.
 */
export const PARTS = {
  show: part({ schema: showSchema, limit: 100_000, source: (get) => get(showAtom), retime: retimeShow }),
  score: part({ schema: scoreSchema, limit: 1000, source: (get) => get(scoreAtom) }),
  upNext: part({ schema: upNextSchema, limit: 12_000, source: (get) => get(upNextAtom), retime: retimeUpNext }),
  draft: part({ schema: shownDraftSchema, limit: 100_000, source: (get) => get(shownDraftAtom), retime: retimeDraft }),
  bracket: part({
    schema: shownBracketSchema,
    limit: 150_000,
    source: (get) => get(shownBracketAtom),
    retime: (bracket, byMs) => ({ ...bracket, changedAt: bracket.changedAt + byMs }),
  }),
  terms: part({ schema: termsLineSchema, limit: 20_000, source: (get) => get(termsLineAtom) }),
  room: part({ schema: roomCodeSchema, limit: 200, source: (get) => get(shownRoomCodeAtom) }),
  answers: part({
    schema: shownAnswersSchema,
    limit: 20_000,
    source: (get) => get(chatLogSlice.atom).answers,
    retime: (answers, byMs) => answers.map((answer) => ({ ...answer, at: answer.at + byMs })),
  }),
  style: part({ schema: styleSchema, limit: 1000, source: (get) => get(styleSlice.atom) }),
  looks: part({ schema: looksSchema, limit: 70_000, source: (get) => get(looksSlice.atom).saved }),
  verdict: part({
    schema: verdictSchema,
    limit: 500,
    source: (get) => get(verdictAtom),
    retime: (verdict, byMs) => ({ ...verdict, at: verdict.at + byMs }),
  }),
  recap: part({ schema: recapSchema, limit: 10_000, source: (get) => get(recapSlice.atom).shown }),
  progress: part({
    schema: progressSchema,
    limit: 10_000,
    source: (get) => get(progressAtom),
    retime: (progress, byMs) => ({ ...progress, finishedAt: progress.finishedAt && progress.finishedAt + byMs }),
  }),
  board: part({ schema: boardSchema, limit: 600_000, source: (get) => get(boardAtom) }),
  vote: part({
    schema: tallySchema,
    limit: 500,
    source: (get) => get(tallyAtom),
    retime: (vote, byMs) => ({ ...vote, endsAt: vote.endsAt + byMs }),
  }),
  rewards: part({ schema: comingRewardsSchema, limit: 5000, source: (get) => get(comingRewardsAtom) }),
  /** The ids of the art that can be fetched. */
  gallery: part({ schema: v.array(artIdSchema), limit: 250_000 }),
};

export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];

/** Each part's value, or null where the record is without it. */
export type PartValues = { [Name in PartName]: v.InferOutput<(typeof PARTS)[Name]['schema']> | null };

export const forEachPart = <T>(make: (part: Part<unknown>, name: PartName) => T): Record<PartName, T> =>
  Object.fromEntries(PART_NAMES.map((name) => [name, make(PARTS[name], name)])) as Record<PartName, T>;

/** The parts that follow from the state. */
export const sourcedParts = (get: Getter): Partial<PartValues> =>
  Object.fromEntries(PART_NAMES.flatMap((name) => (PARTS[name].source ? [[name, PARTS[name].source(get)]] : [])));

/** The most characters of an image or a sound, as a data URL. */
export const ART_LIMIT = 900_000;

export const artSchema = v.pipe(
  v.string(),
  v.maxLength(ART_LIMIT),
  v.regex(/^data:(image\/(webp|png|jpeg)|audio\/wav);base64,[\w+/=]+$/),
);
