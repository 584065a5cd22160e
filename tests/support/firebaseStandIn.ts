import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import FirebaseServer from 'firebase-server';
import { startFaultyLine } from './faultyLine.ts';

export const RULES = JSON.parse(readFileSync('database.rules.json', 'utf8'));

/** firebase-server with the shipped rules, behind a line that can fail. Its REST side ignores the rules. */
export async function startFirebaseStandIn() {
  const line = await startFaultyLine();
  const host = `127.0.0.1:${line.port}`;
  // The SDK reconnects to the name that the server gives itself, so that must be this loopback address.
  const server = new FirebaseServer({ port: 0, address: '127.0.0.1', rest: true }, host);
  await once(server.https, 'listening');
  server.setRules(RULES);
  line.leadTo(server.https.address().port);
  return {
    host,
    line,
    async close() {
      await line.close();
      server.https.closeAllConnections();
      for (const client of server.wss.clients) client.terminate();
      await server.close();
    },
  };
}
