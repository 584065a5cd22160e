import type { RawParts } from '../core/record/parts.ts';
import { CONTROL_PARTS, type RelayNotice } from '../core/record/protocol.ts';

/** A page that has joined a session. */
export interface Member {
  session: string;
  role: 'control' | 'overlay';
  send(text: string): void;
}

export function partsFor(role: Member['role'], parts: RawParts): RawParts {
  return role === 'overlay'
    ? parts
    : Object.fromEntries(CONTROL_PARTS.filter((name) => name in parts).map((name) => [name, parts[name]]));
}

export interface Rooms {
  has(session: string): boolean;
  membersOf(session: string, role: Member['role']): Member[];
  tell(session: string, role: Member['role'], notice: RelayNotice, except?: Member): void;
  enter(member: Member): void;
  leave(member: Member): void;
}

/** Who is connected to which session. Control pages are told whenever that may have changed for overlays. */
export function createRooms(): Rooms {
  const rooms = new Map<string, Set<Member>>();
  const membersOf: Rooms['membersOf'] = (session, role) =>
    [...(rooms.get(session) ?? [])].filter((member) => member.role === role);
  const tell: Rooms['tell'] = (session, role, notice, except) => {
    const audience = membersOf(session, role).filter((member) => member !== except);
    const text = audience.length > 0 ? JSON.stringify(notice) : '';
    for (const member of audience) member.send(text);
  };
  const reportOverlays = (session: string): void =>
    tell(session, 'control', { type: 'overlay', isPresent: membersOf(session, 'overlay').length > 0 });

  return {
    has: (session) => rooms.has(session),
    membersOf,
    tell,
    enter(member) {
      rooms.set(member.session, (rooms.get(member.session) ?? new Set<Member>()).add(member));
      reportOverlays(member.session);
    },
    leave(member) {
      const room = rooms.get(member.session);
      room?.delete(member);
      if (room?.size === 0) rooms.delete(member.session);
      reportOverlays(member.session);
    },
  };
}
