import { createContext, use } from 'react';
import type { Refusal } from '../../core/refusal.ts';
import type { ActionName } from '../../core/session/actions.ts';
import type { Call } from '../../core/session/calls.ts';
import type { Command } from '../../core/session/commands.ts';
import type { Client } from '../../io/client/client.ts';
import { explain } from '../../io/messages/t.ts';
import { noticeAtom } from './kit/notice.ts';

interface Page {
  client: Client;
  /** Whether this page was opened by a dock link. */
  isDock: boolean;
  /** These two show a refusal as a notice. A dialog that shows its own uses `client`. This one tells whether it was taken. */
  send(command: Command): boolean;
  perform(action: ActionName | Call): void;
}

export function pageFor(client: Client, isDock: boolean): Page {
  function report(refusal: Refusal | null): boolean {
    if (refusal) client.store.set(noticeAtom, { text: explain(refusal) });
    return !refusal;
  }
  return {
    client,
    isDock,
    send: (command) => report(client.send(command)),
    perform: (action) => report(client.perform(action)),
  };
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = use(PageContext);
  if (!page) throw new Error('There is no PageContext above this component.');
  return page;
}
