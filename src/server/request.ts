import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import { refuse } from '../core/refusal.ts';
import { isFromOwnPage } from './origin.ts';

const OWN_REQUEST_BYTES = 4096;

export const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0] ?? '';

export const queryOf = ({ url = '' }: IncomingMessage): URLSearchParams =>
  new URL(url, 'http://localhost').searchParams;

/** A request's JSON, or null if it has not this shape. One that is too long is refused before it is read. */
export async function readBody<T>(
  request: IncomingMessage,
  mostBytes: number,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | null> {
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) refuse('length-missing');
  if (length > mostBytes) refuse('body-too-large', { most: mostBytes });
  const body = v.safeParse(schema, await json(request).catch(() => null));
  return body.success ? body.output : null;
}

/** What the program's own page asks for in a POST, or null for any other method. Nobody else may ask at all. */
export async function readOwnRequest<T>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | null> {
  if (!isFromOwnPage(request)) refuse('loopback-only');
  if (request.method !== 'POST') return null;
  return (await readBody(request, OWN_REQUEST_BYTES, schema)) ?? refuse('request-malformed', { path: 'body' });
}
