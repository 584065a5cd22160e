// The record at `opbr/{session}`, on its way from the host to an overlay.
import * as v from 'valibot';
import { EMPTY_SHOW } from '../draw/show.ts';
import { forEachPart, PARTS, type Part, type PartName, type PartValues } from './parts.ts';
import { resultsSchema, type Results } from './results.ts';

/** The public record, with its times on the local clock. */
export interface OverlayRecord extends PartValues {
  results: Results;
}

/** The record as it travels. */
export const partsSchema = v.partial(
  v.strictObject({
    results: resultsSchema,
    /** When the show last changed. */
    revision: v.pipe(v.number(), v.finite()),
    ...forEachPart(({ limit }) => v.pipe(v.string(), v.maxLength(limit))),
  }),
);
export type Parts = v.InferOutput<typeof partsSchema>;

/** Parts as they arrive: nothing is known about them yet. */
export type RawParts = Partial<Record<keyof Parts, unknown>>;

const READERS = {
  // Firebase gives null for an empty array, and holes or an object for one with gaps.
  results: v.pipe(
    v.unknown(),
    v.transform((raw) => (typeof raw === 'object' ? Object.values(raw ?? {}).filter(Boolean) : raw)),
    resultsSchema,
  ),
  ...forEachPart(({ schema }) => v.pipe(v.nullish(v.string(), 'null'), v.parseJson(), v.nullable(schema))),
};

function retimed(name: string, value: unknown, byMs: number): unknown {
  const part: Part<unknown> | undefined = PARTS[name as PartName];
  return value && part?.retime ? part.retime(value, byMs) : value;
}

/** On the wire all times are the server's, so the two machines' clocks need not agree. */
export function encodeRecord({ results, ...texts }: Partial<OverlayRecord>, clockOffsetMs: number): Parts {
  const encoded = Object.entries(texts).map(([name, value]) => [
    name,
    JSON.stringify(retimed(name, value, clockOffsetMs)),
  ]);
  return { ...(results && { results }), ...Object.fromEntries(encoded) };
}

/** Reads the parts that are valid and names those that are not. */
export function decodeRecord(
  parts: RawParts,
  clockOffsetMs: number,
): { record: Partial<OverlayRecord>; rejected: string[] } {
  const raw: Record<string, unknown> = parts;
  const readings = Object.entries(READERS)
    .filter(([name]) => raw[name] !== undefined)
    .map(([name, reader]) => ({ name, ...v.safeParse(reader, raw[name]) }));
  const valid = readings.filter(({ success }) => success);
  return {
    record: Object.fromEntries(valid.map(({ name, output }) => [name, retimed(name, output, -clockOffsetMs)])),
    rejected: readings.filter(({ success }) => !success).map(({ name }) => name),
  };
}

/** The gallery is the one part that a control page reads. */
export const galleryOf = (gallery: unknown): string[] => decodeRecord({ gallery }, 0).record.gallery ?? [];

export const NO_PARTS = forEachPart(() => null);

/** The record of a link that was reset. */
export const BLANK_PARTS: Parts = encodeRecord({ ...NO_PARTS, results: [], show: EMPTY_SHOW }, 0);
