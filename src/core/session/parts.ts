import * as v from 'valibot';
import { LOBBY_CARDS } from '../draw/seats.ts';
import { artIdSchema, CLASSES, COLORS, nameSchema, webAddressSchema } from '../roster/character.ts';

export const resultsSchema = v.pipe(
  v.array(
    v.object({ name: nameSchema, path: webAddressSchema, color: v.picklist(COLORS), class: v.picklist(CLASSES) }),
  ),
  v.maxLength(LOBBY_CARDS),
);
export type Results = v.InferOutput<typeof resultsSchema>;

/** The most characters that each text in the record may have. database.rules.json holds the same figures. */
export const TEXT_LIMITS = {
  show: 100_000,
  lobby: 100_000,
  score: 1000,
  style: 1000,
  looks: 70_000,
  verdict: 500,
  recap: 10_000,
  progress: 2000,
  board: 600_000,
  vote: 500,
  rewards: 5000,
  gallery: 250_000,
  art: 900_000,
} as const;

const textSchema = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(limit));

/**
 * The record at `opbr/{session}` as it travels. Beside `results`, each part is JSON in a string: Firebase drops empty
 * arrays and nulls from a tree, and its rules can bound the size of a string but not of a tree.
 */
export const partsSchema = v.partial(
  v.strictObject({
    results: resultsSchema,
    /** When the show last changed. */
    revision: v.pipe(v.number(), v.finite()),
    show: textSchema(TEXT_LIMITS.show),
    lobby: textSchema(TEXT_LIMITS.lobby),
    score: textSchema(TEXT_LIMITS.score),
    style: textSchema(TEXT_LIMITS.style),
    looks: textSchema(TEXT_LIMITS.looks),
    verdict: textSchema(TEXT_LIMITS.verdict),
    recap: textSchema(TEXT_LIMITS.recap),
    progress: textSchema(TEXT_LIMITS.progress),
    board: textSchema(TEXT_LIMITS.board),
    vote: textSchema(TEXT_LIMITS.vote),
    rewards: textSchema(TEXT_LIMITS.rewards),
    gallery: textSchema(TEXT_LIMITS.gallery),
  }),
);
export type Parts = v.InferOutput<typeof partsSchema>;
export type PartName = keyof Parts;
/** Parts as they arrive: nothing is known about them yet. */
export type RawParts = Partial<Record<PartName, unknown>>;

/** Reads a part that is JSON in a string, or absent. */
export const inText = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | null> =>
  v.pipe(v.nullish(v.string(), 'null'), v.parseJson(), v.nullable(schema));

export const gallerySchema = inText(v.array(artIdSchema));

/** The gallery is the one part that a control page reads. */
export const galleryOf = (part: unknown): string[] => v.parse(v.fallback(gallerySchema, null), part) ?? [];

export const artSchema = v.pipe(
  textSchema(TEXT_LIMITS.art),
  v.regex(/^data:(image\/(webp|png|jpeg)|audio\/wav);base64,[\w+/=]+$/),
);
