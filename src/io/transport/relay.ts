import * as v from 'valibot';
import {
  NO_REPLY_ID,
  noticeTextSchema,
  RELAY_INFO_PATH,
  RELAY_SOCKET_PATH,
  relayInfoSchema,
  welcomeSchema,
  WRONG_KEY,
  type RelayNotice,
  type RelayRequest,
} from '../../core/record/protocol.ts';
import {
  logPushFailure,
  NoRelayError,
  RefusedError,
  untilAborted,
  type Access,
  type Connection,
  type Listener,
  type Transport,
} from './connection.ts';

type Reply = Extract<RelayNotice, { type: 'reply' }>;

async function connect(
  siteUrl: string,
  access: Access,
  listener: Listener,
  life: AbortController,
): Promise<Connection> {
  const socket = new WebSocket(siteUrl.replace(/^http/, 'ws') + RELAY_SOCKET_PATH);
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;

  async function ask(request: RelayRequest): Promise<unknown> {
    const id = ++lastId;
    const reply = new Promise<Reply>((resolve) => waiting.set(id, resolve));
    if (!life.signal.aborted) socket.send(JSON.stringify({ id, request }));
    const { value, error } = await untilAborted(life.signal, reply).finally(() => waiting.delete(id));
    if (error !== undefined) throw error === WRONG_KEY ? new RefusedError(error) : new Error(error);
    return value;
  }
  const tell = (request: RelayRequest): Promise<void> => ask(request).then(() => undefined);

  async function takeOffer({ offer, action }: Extract<RelayNotice, { type: 'offer' }>): Promise<void> {
    if (listener.command && (await ask({ type: 'claim', offer })))
      await ask({ type: 'report', offer, refusal: listener.command(action) });
  }

  function hear(notice: RelayNotice): void {
    if (notice.type === 'reply' && notice.id === NO_REPLY_ID) logPushFailure(notice.error);
    else if (notice.type === 'reply') waiting.get(notice.id)?.(notice);
    else if (notice.type === 'parts') listener.parts(notice.parts);
    else if (notice.type === 'desk') listener.desk?.(notice.desk);
    else if (notice.type === 'overlay') listener.overlay?.(notice.isPresent);
    else takeOffer(notice).catch((error: unknown) => console.error('A remote command failed:', error));
  }

  life.signal.addEventListener('abort', () => socket.close());
  socket.addEventListener('error', () => life.abort());
  socket.addEventListener('close', () => life.abort());
  socket.addEventListener('message', ({ data }) => {
    const notice = v.safeParse(noticeTextSchema, data);
    if (!notice.success) console.error('The relay sent a message that cannot be read.');
    else if (!life.signal.aborted) hear(notice.output);
  });
  await untilAborted(life.signal, new Promise((resolve) => socket.addEventListener('open', resolve)));

  const askedAt = Date.now();
  const { now, parts, desk } = v.parse(welcomeSchema, await ask({ type: 'join', ...access }));
  // The server read its clock between the question and the answer. If ours agrees with that, the clocks are the same.
  const clockOffsetMs = now >= askedAt && now <= Date.now() ? 0 : now - askedAt;
  return {
    clockOffsetMs,
    parts,
    desk,
    write: (changed) => tell({ type: 'write', parts: changed }),
    writeStep: async (results) =>
      socket.send(JSON.stringify({ id: NO_REPLY_ID, request: { type: 'write', parts: { results } } })),
    writeDesk: (changed) => tell({ type: 'write-desk', desk: changed }),
    writeArt: (artId, dataUrl) => tell({ type: 'write-art', artId, dataUrl }),
    readArt: (artId) => ask({ type: 'read-art', artId }),
    serveRemote: (secret) => tell({ type: 'serve-remote', secret }),
    ping: () => tell({ type: 'ping' }),
  };
}

export const relayTransport = (siteUrl: string): Transport => ({
  patienceMs: 5000,
  async probe(signal) {
    const response = await fetch(siteUrl + RELAY_INFO_PATH, { signal, cache: 'no-store' });
    if (response.status >= 500) throw new Error(`The relay answered ${response.status}.`);
    const info = v.safeParse(v.pipe(v.string(), v.parseJson(), relayInfoSchema), await response.text());
    if (!info.success) throw new NoRelayError('This site has no relay.');
    return { publicSiteUrl: info.output.siteUrl };
  },
  connect: (access, listener, life) => connect(siteUrl, access, listener, life),
});
