import type { Page, WebSocketRoute } from '@playwright/test';

export interface FakeChat {
  /** Delivers messages in one frame. `badge` is Twitch's word, such as moderator. */
  say(...messages: { from: string; text: string; badge?: string; shownAs?: string }[]): void;
  /** Drops the connection, as Twitch does now and then. */
  drop(): Promise<void>;
  joins(): number;
}

/** Stands in for Twitch by intercepting the page's socket. Call it before the page loads. */
export async function fakeTwitch(page: Page): Promise<FakeChat> {
  let socket: WebSocketRoute | undefined;
  let channel = '';
  let joins = 0;
  await page.routeWebSocket(/twitch\.tv/, (route) => {
    socket = route;
    let nick = '';
    const send = (line: string): void => route.send(`${line}\r\n`);
    route.onMessage((frame) => {
      for (const line of String(frame).trim().split('\r\n')) {
        const [command, first = '', ...rest] = line.split(' ');
        if (command === 'CAP' && first === 'LS') send(':tmi.twitch.tv CAP * LS :twitch.tv/tags twitch.tv/commands');
        if (command === 'CAP' && first === 'REQ') send(`:tmi.twitch.tv CAP * ACK ${rest.join(' ')}`);
        if (command === 'PING') send(`:tmi.twitch.tv PONG tmi.twitch.tv ${first}`);
        if (command === 'NICK') send(`:tmi.twitch.tv 001 ${(nick = first)} :Welcome\r\n:tmi.twitch.tv 376 ${nick} :>`);
        if (command === 'JOIN') {
          joins++;
          send(`:${nick}!${nick}@${nick}.tmi.twitch.tv JOIN ${(channel = first)}`);
          send(`@slow=0;subs-only=0 :tmi.twitch.tv ROOMSTATE ${channel}`);
        }
      }
    });
  });
  return {
    say(...messages) {
      const lines = messages.map(({ from, text, badge, shownAs = from }) => {
        const tags = `badges=${badge ? `${badge}/1` : ''};display-name=${shownAs};mod=${Number(badge === 'moderator')}`;
        return `@${tags} :${from}!${from}@${from}.tmi.twitch.tv PRIVMSG ${channel} :${text}\r\n`;
      });
      socket?.send(lines.join(''));
    },
    drop: async () => socket?.close({ code: 1001 }),
    joins: () => joins,
  };
}
