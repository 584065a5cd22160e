import * as v from 'valibot';

export const timeSchema = v.pipe(v.number(), v.finite());
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Session ids, keys and remote secrets are all UUIDs, and so are safe as database keys and file names. */
export const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i));

/**
 * For the members of a long list. The state is checked after every command, and is never changed in place, so an object
 * that has passed once is not looked into again.
 */
export function checkedOnce<T extends object>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> {
  const passed = new WeakSet<object>();
  const known = v.custom<T>(() => true);
  const noting = (input: unknown): v.GenericSchema<unknown, T> =>
    v.pipe(
      schema,
      v.transform((output) => {
        passed.add(input as T).add(output);
        return output;
      }),
    );
  return v.lazy((input) => (passed.has(input as T) ? known : noting(input)));
}

/** Reads JSON text into a value of the given shape. */
export const jsonOf = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<string, T> =>
  v.pipe(v.string(), v.parseJson(), schema);
