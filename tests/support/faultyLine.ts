import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback port that leads to another, over a line that can be cut or go dead. */
export async function startFaultyLine() {
  const sockets = new Set();
  let targetPort = 0;
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(targetPort, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('data', (data) => from.isDead || to.write(data));
      from.on('error', () => {});
      from.on('close', () => {
        sockets.delete(from);
        if (!from.isDead) to.end();
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: server.address().port,
    leadTo: (port) => (targetPort = port),
    cut,
    mend: () => (isCut = false),
    /** Open WebSockets swallow everything from now on, and never close. New ones work. */
    deaden() {
      for (const socket of sockets) socket.isDead = true;
    },
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
