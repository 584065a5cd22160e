import type { Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import type { State } from './slice.ts';

/** All that a handler may depend on, so that it does the same on a page as on the host. */
export interface Context {
  /** Reads the state as it was before the command. */
  get: Getter;
  /** Takes the changes. If the handler refuses, none of them happens. */
  draft: State;
  /** The command's id, from which the things that it makes take theirs. */
  id: string;
  /** When the command was given, on the host's clock. */
  nowMs: number;
}

type SchemaOf<Type extends string, Entries extends v.ObjectEntries> = v.ObjectSchema<
  { type: v.LiteralSchema<Type, undefined> } & Entries,
  undefined
>;

export interface Traits<Command> {
  /**
   * A command that changes an `exact` slice is a step for Undo, unless it `skips` the stack or `empties` it. Chat may
   * take back only a step of `play`.
   */
  undo?: 'play' | 'skips' | 'empties';
  /**
   * What it would overwrite or take away: this show, this series, a setting's value. A page notes that with the
   * command, which is refused if it has changed by the time that the command arrives.
   */
  replaces?(command: Command, get: Getter): unknown;
}

export interface Handler<Schema extends v.GenericSchema = v.GenericSchema> extends Traits<v.InferOutput<Schema>> {
  type: string;
  schema: Schema;
  apply(command: v.InferOutput<Schema>, context: Context): void;
}

export function defineCommand<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
  apply: Handler<SchemaOf<Type, Entries>>['apply'],
  traits?: Traits<v.InferOutput<SchemaOf<Type, Entries>>>,
): Handler<SchemaOf<Type, Entries>> {
  return { type, schema: v.object({ type: v.literal(type), ...entries }), apply, ...traits };
}

/** The present values of the fields that a change sets. */
export const fieldsOf = <T extends object>(present: T | undefined, change: object): unknown[] =>
  Object.keys(change).map((field) => present?.[field as keyof T]);

/** The commands of a list of handlers. */
export type CommandOf<List extends readonly { schema: v.GenericSchema }[]> = v.InferOutput<List[number]['schema']>;
