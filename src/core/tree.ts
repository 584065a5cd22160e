/** An object or a list, of which nothing more is known. */
export type Tree = Record<string | number, unknown>;

export const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

export const isObject = (value: unknown): value is Record<string, unknown> => isTree(value) && !Array.isArray(value);
