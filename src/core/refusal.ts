import * as v from 'valibot';

/** Why something was not done. Core has no sentences: the edge looks `refusal.{code}` up in the message catalogue. */
const CODES = [
  // A list, a zip or an image
  'name-missing',
  'name-too-long',
  'roster-too-large',
  'list-empty',
  'list-too-long',
  'row-repeated',
  'image-address-unusable',
  'color-unknown',
  'class-unknown',
  'rarity-unknown',
  'weight-unreadable',
  'name-garbled',
  'row-too-wide',
  'entry-unreadable',
  'json-no-list',
  'lines-above-header',
  'lists-read',
  'row-counted-once',
  'row-heading',
  'row-not-owned',
  'list-too-many-rows',
  'list-too-many-columns',
  'sheet-unreadable',
  'list-too-large',
  'json-invalid',
  'list-not-text',
  'quote-unclosed',
  'zip-unreadable',
  'zip-too-large',
  'zip-entry-unreadable',
  'image-too-large',
  'image-unreadable',
  'image-not-made',
  'images-too-many',
  'image-too-detailed',
  'sound-too-large',
  'sound-too-long',
  'sound-unreadable',
  'language-not-loaded',
  'clip-unsupported',
  'clip-needs-webgl',
  // Why a preselection is flagged, or there is none
  'word-guessed',
  'word-unknown',
  'person-missing',
  'choice-remembered',
  'alone-in-roster',
  'maybe-known',
  'traits-differ',
  // Rosters and characters
  'roster-gone',
  'roster-empty',
  'roster-fixed',
  'roster-name-taken',
  'character-gone',
  'character-name-taken',
  'weight-out-of-range',
  'nicknames-too-many',
  'preset-unknown',
  'presets-too-many',
  // The evening
  'draw-running',
  'waiting-for-reveal',
  'vote-open',
  'all-pinned',
  'pin-needs-partner',
  'pool-empty',
  'pool-too-small',
  'one-person-left',
  'nothing-to-reroll',
  'no-replacement',
  'nothing-to-clear',
  'nothing-face-down',
  'result-changed',
  'no-challenge',
  'no-open-match',
  'no-lives-left',
  'seed-too-long',
  'no-vote',
  'vote-needs-free-slots',
  'rule-unmet',
  'rules-too-tight',
  'pin-banned',
  'character-unclear',
  'handicap-too-long',
  'handicap-repeated',
  'handicaps-too-many',
  'nothing-to-recap',
  'recap-not-shown',
  'nothing-to-undo',
  'nothing-to-redo',
  'step-outdated',
  'step-not-play',
  'changed-meanwhile',
  'command-malformed',
  'command-failed',
  // Chat
  'chat-off',
  'bad-channel',
  'word-malformed',
  'word-taken',
  'command-off',
  'partner-chat',
  'rank-too-low',
  'cooling-down',
  'viewer-cooling-down',
  'match-on',
  'lobby-off',
  'team-missing',
  'not-in-queue',
  'reward-unmapped',
  'rewards-too-many',
  // The lobby
  'lobby-on',
  'lobby-full',
  'lobby-not-drawn',
  'players-too-few',
  'player-name-too-long',
  'player-repeated',
  'player-unknown',
  'player-not-drawn',
  'player-locked',
  'player-roster-gone',
  'teams-unplayable',
  'teams-uneven',
  'team-lacks-cards',
  'all-locked',
  'locked-card-barred',
  'no-rerolls-left',
  'match-over',
  'series-not-begun',
  'queue-closed',
  'queue-empty',
  'queue-full',
  'no-free-seat',
  'no-viewer-seated',
  // Storage, backups and links
  'newer-format',
  'cannot-save',
  'disk-full',
  'art-no-room',
  'backup-foreign',
  'backups-several',
  'backup-damaged',
  'backup-newer',
  'setup-too-large',
  'snapshot-unreadable',
  'no-snapshot',
  'snapshots-no-room',
  'share-link-damaged',
  'share-link-newer',
  'wrong-key',
  'link-reset',
  'no-relay',
  'rules-outdated',
  'host-unreachable',
  'host-stopped',
  // Requests to the local program
  'foreign-host',
  'foreign-site',
  'read-only',
  'permission-denied',
  'request-malformed',
  'not-joined',
  'already-joined',
  'relay-full',
  'relay-failed',
  'too-many-calls',
  'wrong-secret',
  'session-not-upgraded',
  'unknown-action',
  'wrong-method',
  'put-only',
  'only-looking',
  'length-missing',
  'body-too-large',
  'body-malformed',
  'call-stale',
  'loopback-only',
  'no-setup',
  'folder-in-use',
  'folder-lost',
  // Its connections to other programs
  'address-malformed',
  'bot-wrong-password',
  'obs-wrong-password',
  'obs-unreachable',
  'obs-refused',
  'obs-lacks-browser',
  'lan-closed',
] as const;
export type RefusalCode = (typeof CODES)[number];

export const refusalSchema = v.object({
  /** A code that a later version has stored or sent must not make the rest unreadable. */
  code: v.fallback(v.picklist(CODES), 'command-failed'),
  /** What the sentence's placeholders stand for. */
  values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  /** The way out that a page can offer. */
  remedy: v.optional(
    v.picklist([
      'unpin',
      'reselect',
      'clear-filters',
      'edit-roster',
      'edit-rules',
      'allow-versions',
      'add-players',
      'fill-seats',
      'shuffle-teams',
      'new-series',
      'unlock',
      'end-challenge',
    ]),
  ),
});
export type Refusal = v.InferOutput<typeof refusalSchema>;
export type Remedy = NonNullable<Refusal['remedy']>;

/** A refusal on its way up the stack. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refuse(code: RefusalCode, values?: Refusal['values']): never {
  throw new Refused({ code, ...(values && { values }) });
}

export const isRefused = (error: unknown, code: RefusalCode): boolean =>
  error instanceof Refused && error.refusal.code === code;

/** The refusal that an error carries, or else the one with this code. */
export const refusalOr = (error: unknown, code: RefusalCode): Refusal =>
  error instanceof Refused ? error.refusal : { code };

/** Throws the refusal, if there is one. */
export function insist(refusal: Refusal | null): void {
  if (refusal) throw new Refused(refusal);
}
