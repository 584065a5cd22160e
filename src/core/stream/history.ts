import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { versionedSlice } from '../storage/slice.ts';

export const historyEntrySchema = v.object({
  /** The id of the draw's show. */
  id: v.string(),
  at: v.number(),
  requestedBy: v.optional(v.string()),
  /** The name is kept for a character who is later deleted; otherwise the id gives today's name. */
  cards: v.array(v.object({ id: v.string(), name: v.string() })),
  outcome: v.optional(v.picklist(['won', 'lost'])),
  /** The id of the card that chat voted for. */
  votedFor: v.optional(v.string()),
});
export type HistoryEntry = v.InferOutput<typeof historyEntrySchema>;

/** Newest first. */
export const historySlice = versionedSlice('opbrHistory', v.array(historyEntrySchema), []);

export function withEntry(history: readonly HistoryEntry[], id: string, entry: HistoryEntry | null): HistoryEntry[] {
  const others = history.filter((known) => known.id !== id);
  return (entry ? [entry, ...others] : others).sort((a, b) => b.at - a.at).slice(0, LIMITS.historyEntries);
}

/** The part of a change that adds facts to a draw's entry, if the history still has it. */
export function amendEntry(
  history: readonly HistoryEntry[],
  id: string | null,
  facts: Partial<HistoryEntry>,
): { history?: { id: string; entry: HistoryEntry } } {
  const entry = history.find((known) => known.id === id);
  return entry ? { history: { id: entry.id, entry: { ...entry, ...facts } } } : {};
}
