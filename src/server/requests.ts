import { isDeepStrictEqual } from 'node:util';
import type { Parts } from '../core/record/parts.ts';
import type { RelayRequest } from '../core/record/protocol.ts';
import { Refusal, type RelayLimits } from './limits.ts';
import type { Offers } from './offers.ts';
import { partsFor, type Member, type Rooms } from './rooms.ts';
import type { Content, Sessions } from './sessions.ts';

export interface RelayState {
  sessions: Sessions;
  rooms: Rooms;
  offers: Offers;
  limits: RelayLimits;
}

export function join({ sessions, rooms }: RelayState, member: Member, key: string | undefined): unknown {
  const content = key ? sessions.claim(member.session, key) : sessions.contentOf(member.session);
  rooms.enter(member);
  return { now: Date.now(), parts: partsFor(member.role, content?.parts ?? {}), desk: (key && content?.desk) || {} };
}

/** As in Firebase, writing what is already there tells nobody. */
function write({ rooms }: RelayState, member: Member, content: Content, parts: Parts): void {
  const stored: Record<string, unknown> = content.parts;
  const changed = Object.fromEntries(
    Object.entries(parts).filter(([name, part]) => !isDeepStrictEqual(part, stored[name])),
  );
  Object.assign(stored, changed);
  for (const role of ['overlay', 'control'] as const) {
    const visible = partsFor(role, changed);
    if (Object.keys(visible).length > 0) rooms.tell(member.session, role, { type: 'parts', parts: visible }, member);
  }
}

/** Answers a member's request with the value of its reply. */
export function answer(state: RelayState, member: Member, request: Exclude<RelayRequest, { type: 'join' }>): unknown {
  const { sessions, rooms, offers, limits } = state;
  const { session } = member;
  if (request.type === 'ping') return null;
  if (request.type === 'read-art') return sessions.art.read(session, request.artId);

  const content = sessions.contentOf(session);
  if (member.role !== 'control' || !content) throw new Refusal('An overlay link can only read.');
  sessions.touch(session);
  switch (request.type) {
    case 'write':
      return write(state, member, content, request.parts);
    case 'write-art':
      return sessions.art.write(session, request.artId, request.dataUrl);
    case 'write-desk': {
      const desk = { ...content.desk, ...request.desk };
      if (Object.keys(desk).length > limits.deskEntries)
        throw new Refusal(`A desk has at most ${limits.deskEntries} entries.`);
      content.desk = desk;
      return rooms.tell(session, 'control', { type: 'desk', desk: request.desk }, member);
    }
    case 'serve-remote':
      return sessions.setRemoteSecret(session, request.secret);
    case 'claim':
      return offers.claim(member, request.offer);
    case 'report':
      return offers.report(member, request.offer, request.refusal);
  }
}
