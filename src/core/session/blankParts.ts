import { EMPTY_SHOW } from '../draw/show.ts';
import type { Parts } from './parts.ts';
import { encodeRecord, NO_EXTRAS } from './record.ts';

/** The record of a link that was reset. */
export const BLANK_PARTS: Parts = encodeRecord({ ...NO_EXTRAS, results: [], show: EMPTY_SHOW }, 0);
