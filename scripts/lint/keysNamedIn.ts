/** A key or a refusal's code in quotes, or the start of one in a template. */
const KEY = /['"`](\w+[.-][\w.-]*)(\$\{)?/g;

/** Those of `keys` that a module names. */
export function keysNamedIn(code: string, keys: string[]): string[] {
  const named = [...code.matchAll(KEY)];
  return keys.filter((key) =>
    named.some(([, text = '', goesOn]) =>
      [text, `refusal.${text}`].some((name) => (goesOn ? key.startsWith(name) : key === name)),
    ),
  );
}
