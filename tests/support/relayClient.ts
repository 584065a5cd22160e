import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A bare client of the relay's protocol, for what the product's own adapter would never send. */
export async function relayClient(port, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/opbr/socket`, options);
  const replies = new Map();
  const notices = [];
  let lastId = 0;
  socket.on('message', (data) => {
    const notice = JSON.parse(String(data));
    if (notice.type === 'reply') replies.get(notice.id)?.(notice);
    else notices.push(notice);
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const ask = (request) =>
    new Promise((resolve) => {
      replies.set(++lastId, resolve);
      socket.send(JSON.stringify({ id: lastId, request }));
    });
  return { socket, notices, closed, ask };
}
