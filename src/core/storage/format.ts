import * as v from 'valibot';

export class NewerFormatError extends Error {}

/** Browser storage, backups, roster links and the relay's files are all `{version, value}`. */
const FORMAT_VERSION = 1;
const envelopeSchema = v.looseObject({ version: v.number() });

export const sealVersioned = (value: unknown): string => JSON.stringify({ version: FORMAT_VERSION, value });

export function openVersioned<T>(schema: v.GenericSchema<unknown, T>, text: string): T {
  const { version, value } = v.parse(envelopeSchema, JSON.parse(text));
  if (version > FORMAT_VERSION) throw new NewerFormatError(`Format version ${version} is newer than this program.`);
  return v.parse(schema, value);
}
