import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { envelopeSchema, NO_REPLY_ID, requestSchema, type RelayNotice } from '../core/record/protocol.ts';
import { createThrottle, Refusal } from './limits.ts';
import { answer, join, type RelayState } from './requests.ts';
import type { Member } from './rooms.ts';

const POLICY_VIOLATION = 1008;

/** One page's connection: holds it to the limits, and answers its requests. */
export function serveSocket(state: RelayState, socket: WebSocket): void {
  const { limits, rooms, sessions } = state;
  const isAllowed = createThrottle(limits);
  const silence = setTimeout(() => socket.terminate(), limits.silenceMs);
  let member: Member | null = null;

  function send(text: string): void {
    if (socket.bufferedAmount > limits.backlogBytes) socket.terminate();
    else socket.send(text);
  }
  const reply = (notice: Omit<Extract<RelayNotice, { type: 'reply' }>, 'type'>): void =>
    send(JSON.stringify({ type: 'reply', ...notice }));

  function handle(raw: unknown): unknown {
    const parsed = v.safeParse(requestSchema, raw, { abortEarly: true });
    if (!parsed.success)
      throw new Refusal(`The request is malformed at “${v.getDotPath(parsed.issues[0])?.slice(0, 60) ?? 'request'}”.`);
    const request = parsed.output;
    if (request.type !== 'join') {
      if (!member) throw new Refusal('Join a session first.');
      return answer(state, member, request);
    }
    if (member) throw new Refusal('This connection has already joined a session.');
    // File names on Windows and macOS are blind to case, so ids must be too.
    const joining: Member = { session: request.session.toLowerCase(), role: request.key ? 'control' : 'overlay', send };
    const welcome = join(state, joining, request.key);
    member = joining;
    return welcome;
  }

  async function respond(id: number, request: unknown): Promise<void> {
    try {
      const value = handle(request);
      // Only a file read waits. A welcome must go out before any later change does.
      if (id !== NO_REPLY_ID) reply({ id, value: value instanceof Promise ? await value : value });
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      reply({ id, error: error instanceof Refusal ? error.message : 'The relay failed.' });
    }
  }

  socket.on('message', (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!isAllowed()) return socket.close(POLICY_VIOLATION, 'Too many messages.');
    const envelope = v.safeParse(envelopeSchema, data.toString());
    if (!envelope.success) return socket.close(POLICY_VIOLATION, 'A message is {"id": number, "request": object}.');
    silence.refresh();
    void respond(envelope.output.id, envelope.output.request);
  });
  // An oversized or garbled frame: ws has already sent the close code that names it.
  socket.on('error', () => undefined);
  socket.on('close', () => {
    clearTimeout(silence);
    if (!member) return;
    rooms.leave(member);
    if (sessions.contentOf(member.session)) sessions.touch(member.session);
  });
}
