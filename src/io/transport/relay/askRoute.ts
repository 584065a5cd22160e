import * as v from 'valibot';
import { refusalSchema, refuse, Refused } from '../../../core/refusal.ts';

/** Gets what one of the program's routes has to say: after the request, if there is one. */
export async function askRoute<T>(url: string, schema: v.GenericSchema<T>, request?: object): Promise<T> {
  const response = await fetch(url, {
    cache: 'no-store',
    ...(request && { method: 'POST', body: JSON.stringify(request) }),
  }).catch(() => refuse('host-unreachable'));
  const answer: unknown = await response.json().catch(() => null);
  if (v.is(v.object({ refusal: refusalSchema }), answer)) throw new Refused(answer.refusal);
  return v.is(schema, answer) ? answer : refuse('no-relay');
}
