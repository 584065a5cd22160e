import * as v from 'valibot';
import { artIdSchema } from '../roster/character.ts';
import { artSchema, deskSchema, partsSchema, secretSchema, type PartName } from './parts.ts';
import { REMOTE_ACTIONS } from './remote.ts';

/** Both are relative to the site's root. */
export const RELAY_SOCKET_PATH = 'opbr/socket';
export const RELAY_INFO_PATH = 'opbr/relay.json';

/** `siteUrl` is set when the relay is open to other machines: it is the address that works from there. */
export const relayInfoSchema = v.object({ relay: v.literal(1), siteUrl: v.nullable(v.string()) });

/** All that a control page needs to hear of the record, which it writes itself. */
export const CONTROL_PARTS: readonly PartName[] = ['revision', 'gallery'];

export const WRONG_KEY = 'This session belongs to another key.';

export const requestSchema = v.variant('type', [
  v.object({ type: v.literal('join'), session: secretSchema, key: v.optional(secretSchema) }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('read-art'), artId: artIdSchema }),
  v.object({ type: v.literal('write'), parts: partsSchema }),
  v.object({ type: v.literal('write-art'), artId: artIdSchema, dataUrl: v.nullable(artSchema) }),
  v.object({ type: v.literal('write-desk'), desk: deskSchema }),
  v.object({ type: v.literal('serve-remote'), secret: secretSchema }),
  v.object({ type: v.literal('claim'), offer: v.number() }),
  v.object({ type: v.literal('report'), offer: v.number(), refusal: v.nullable(v.pipe(v.string(), v.maxLength(200))) }),
]);
export type RelayRequest = v.InferOutput<typeof requestSchema>;

/** A request travels as `{id, request}` and gets one reply with that id. Under this id it gets one only if it fails. */
export const NO_REPLY_ID = 0;

export const envelopeSchema = v.pipe(v.string(), v.parseJson(), v.object({ id: v.number(), request: v.unknown() }));

const rawPartsSchema = v.record(v.string(), v.unknown());

export const welcomeSchema = v.object({ now: v.number(), parts: rawPartsSchema, desk: deskSchema });

const noticeSchema = v.variant('type', [
  v.object({ type: v.literal('reply'), id: v.number(), value: v.optional(v.unknown()), error: v.optional(v.string()) }),
  v.object({ type: v.literal('parts'), parts: rawPartsSchema }),
  v.object({ type: v.literal('desk'), desk: deskSchema }),
  v.object({ type: v.literal('overlay'), isPresent: v.boolean() }),
  v.object({ type: v.literal('offer'), offer: v.number(), action: v.picklist(REMOTE_ACTIONS) }),
]);
export type RelayNotice = v.InferOutput<typeof noticeSchema>;
export const noticeTextSchema = v.pipe(v.string(), v.parseJson(), noticeSchema);
