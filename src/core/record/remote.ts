export const REMOTE_ACTIONS = ['randomize', 'multi-randomize', 'reveal', 'won', 'lost', 'undo', 'clear'] as const;
export type RemoteAction = (typeof REMOTE_ACTIONS)[number];

/** A remote command older than this never runs. */
export const REMOTE_FRESH_MS = 5000;

/** Stands in the history for a draw that came by remote control. No Twitch name has a space. */
export const REMOTE_REQUESTER = 'Remote control';
