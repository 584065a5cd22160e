import manifest from '../../package.json' with { type: 'json' };

/** A host talks only to pages of its own version. */
export const VERSION = manifest.version;
