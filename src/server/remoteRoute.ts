import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import { REMOTE_ACTIONS, REMOTE_FRESH_MS } from '../core/record/remote.ts';
import { Refusal } from './limits.ts';
import type { RelayState } from './requests.ts';

const EXAMPLE = '{"action":"randomize","at":{".sv":"timestamp"}}';
const bodySchema = v.object({
  action: v.string(),
  at: v.union([v.number(), v.object({ '.sv': v.literal('timestamp') })]),
});

/** `PUT /opbrRemote/{secret}.json`. Resolves with the command as Firebase would echo it, once a control page has run it. */
export async function runRemoteCommand(
  { sessions, offers, limits }: RelayState,
  secret: string,
  request: IncomingMessage,
): Promise<unknown> {
  if (request.method !== 'PUT') throw new Refusal(`Send a PUT with the body ${EXAMPLE}`, 405);
  const session = sessions.findByRemoteSecret(secret);
  if (!session) throw new Refusal('Wrong secret. Copy the Remote control URL from the control page again.', 401);
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) throw new Refusal('The request needs a Content-Length.', 411);
  if (length > limits.remoteBodyBytes)
    throw new Refusal(`The body can be at most ${limits.remoteBodyBytes} bytes.`, 413);

  const body = await json(request).catch(() => null);
  if (!v.is(bodySchema, body)) throw new Refusal(`The body must be JSON with "action" and "at", such as ${EXAMPLE}`);
  const { action } = body;
  if (!v.is(v.picklist(REMOTE_ACTIONS), action))
    throw new Refusal(`Unknown action “${action}”. Use one of: ${REMOTE_ACTIONS.join(', ')}.`);
  const at = typeof body.at === 'number' ? body.at : Date.now();
  if (Math.abs(Date.now() - at) > REMOTE_FRESH_MS)
    throw new Refusal('The command is stale. Send "at": {".sv":"timestamp"}.');
  await offers.make(session, action);
  return { action, at };
}
