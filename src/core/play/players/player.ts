import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import type { Context } from '../../command.ts';
import { oncePer } from '../../oncePer.ts';
import { nameSchema } from '../../roster/character.ts';
import { fold } from '../../roster/fold.ts';
import { checkedOnce, timeSchema } from '../../schemas.ts';
import { defineSlice } from '../../slice.ts';
import { PLATFORMS, type ChatEvent } from '../chat/source.ts';
import { numberedName, viewerNameOf } from './playerName.ts';

/** Somebody in chat. The name is the one that their platform shows. */
export const viewerSchema = v.object({
  platform: v.picklist(PLATFORMS),
  id: v.string(),
  login: v.optional(v.string()),
  name: v.string(),
});
export type Viewer = v.InferOutput<typeof viewerSchema>;

export const viewerOf = ({ platform, viewerId, login, viewerName }: ChatEvent): Viewer => ({
  platform,
  id: viewerId,
  ...(login && { login }),
  name: viewerNameOf(viewerName),
});

/** The mark keeps an id from being a character's, or from meaning anything to an object. */
export const playerIdSchema = v.pipe(v.string(), v.startsWith('@'));

const playerSchema = v.object({
  id: playerIdSchema,
  /** The one that is shown. */
  name: nameSchema,
  identities: v.array(viewerSchema),
  /** The roster that is their box. */
  rosterId: v.optional(v.string()),
  /** Their latest `!join` or `!leave`. One whom the streamer has typed has none. */
  queued: v.optional(v.object({ at: timeSchema, hasLeft: v.boolean() })),
  /** The player whom this one has turned out to be. Its id then stands for theirs. */
  mergedInto: v.optional(playerIdSchema),
});
export type Player = v.InferOutput<typeof playerSchema>;

/** Undo takes back what the streamer has edited. A record itself stays, and so does what its viewer has done. */
const EDITED_FIELDS: unknown[] = ['name', 'rosterId', 'mergedInto'] satisfies (keyof Player)[];

/** Everyone who has ever had a seat or been in the queue. */
export const playersSlice = defineSlice({
  name: 'players',
  schema: v.object({ byId: v.record(playerIdSchema, checkedOnce(playerSchema)) }),
  initial: { byId: {} },
  undo: 'exact',
  undoes: ([, , , field]) => EDITED_FIELDS.includes(field),
});

export type Players = ReadonlyMap<string, Player>;

const nameKeyOf = oncePer(({ name }: Player) => fold(name));

/** By id. No two have the same name: where Undo has brought back one that was taken meanwhile, the later gets a number. */
export const playersAtom = atom((get): Players => {
  const { byId } = get(playersSlice.atom);
  const players = new Map<string, Player>();
  const [live, merged] = [false, true].map((isMerged) =>
    Object.values(byId).filter(({ mergedInto = '' }) => mergedInto in byId === isMerged),
  ) as [Player[], Player[]];
  const [taken, given] = [new Set(live.map(nameKeyOf)), new Set<string>()];
  for (const own of live) {
    const isFree = (name: string): boolean => !taken.has(fold(name)) && !given.has(fold(name));
    const player = given.has(nameKeyOf(own)) ? { ...own, name: numberedName(own.name, isFree) } : own;
    given.add(nameKeyOf(player));
    players.set(own.id, player);
  }
  const heirOf = (player: Player): Player => {
    const heir = byId[player.mergedInto ?? ''];
    return heir ? heirOf(heir) : (players.get(player.id) ?? player);
  };
  for (const player of merged) {
    const heir = heirOf(player);
    players.set(heir.id, { ...heir, identities: [...heir.identities, ...player.identities] });
  }
  for (const player of merged) players.set(player.id, heirOf(player));
  return players;
});

const byNameAtom = atom((get) => new Map([...get(playersAtom).values()].map((player) => [nameKeyOf(player), player])));

export const playerNamed = (get: Getter, name: string): Player | undefined => get(byNameAtom).get(fold(name));

const isIdentityOf =
  ({ platform, id }: Viewer) =>
  (own: Viewer): boolean =>
    own.platform === platform && own.id === id;

/** A player whom the streamer has typed is the first viewer of that name to turn up. */
export function playerOfViewer(get: Getter, viewer: Viewer): Player | undefined {
  const known = [...get(playersAtom).values()].find(({ identities }) => identities.some(isIdentityOf(viewer)));
  const typed = [viewer.name, viewer.login ?? ''].map((name) => playerNamed(get, name));
  return known ?? typed.find((player) => player?.identities.length === 0);
}

/** It comes from the first name, so that two windows which add the same player agree on it. */
export const idForName = (name: string): string => `@${fold(name)}`;

export function addPlayer({ draft }: Context, name: string): Player {
  const { byId } = playersSlice.of(draft);
  let id = idForName(name);
  while (id in byId) id += '+';
  byId[id] = { id, name, identities: [] };
  return byId[id] as Player;
}

export const draftPlayer = ({ draft }: Context, id: string | undefined): Player | undefined =>
  playersSlice.of(draft).byId[id ?? ''];

/** The draft of a viewer's player, who is made if there is none. One whose name is another's gets a number after it. */
export function enrolViewer(context: Context, viewer: Viewer): Player {
  const isFree = (name: string): boolean => !playerNamed(context.get, name);
  const player =
    draftPlayer(context, playerOfViewer(context.get, viewer)?.id) ??
    addPlayer(context, numberedName(viewer.name, isFree));
  player.identities = [...player.identities.filter((own) => !isIdentityOf(viewer)(own)), viewer];
  return player;
}
