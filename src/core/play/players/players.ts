// Finding players among thousands. Each shard has an index of its own, so a change builds only one anew.
import { atom, type Getter } from 'jotai/vanilla';
import { oncePer } from '../../oncePer.ts';
import { fold } from '../../roster/fold.ts';
import { playersSlice, shardOf, viewerKeyOf, type Player, type Shard, type Viewer } from './player.ts';
import { isSameName, numberedName } from './playerName.ts';

/** Each is whole, with all that those have who were merged into them. Nobody who is forgotten is among them. */
export interface Players {
  get(id: string): Player | undefined;
  /** No two have the same name: where Undo has brought back one that was taken meanwhile, the later gets a number. */
  named(name: string): Player | undefined;
  /** Those who are called this, here or in chat. */
  goingBy(name: string): Player[];
  /** The id of the record that has this account, which may be a merged one. */
  recordIdOf(viewer: Viewer): string | undefined;
  /** A player's own record, and those that were merged into it. */
  recordsOf(id: string): Player[];
  all(): Player[];
  count(): number;
}

type Key = `${'name' | 'chat' | 'viewer' | 'into'} ${string}`;

const nameKeyOf = oncePer(({ name }: Player): Key => `name ${fold(name)}`);

const keysOf = oncePer((player: Player): Key[] => [
  player.mergedInto ? `into ${player.mergedInto}` : nameKeyOf(player),
  ...player.identities.flatMap((own): Key[] => [
    `viewer ${viewerKeyOf(own)}`,
    `chat ${fold(own.name)}`,
    `chat ${fold(own.login ?? own.name)}`,
  ]),
]);

const indexOf = oncePer((shard: Shard) => {
  const records = Object.values(shard).filter(({ isForgotten }) => !isForgotten);
  const byKey = new Map<Key, Player[]>();
  for (const record of records) for (const key of keysOf(record)) byKey.set(key, [...(byKey.get(key) ?? []), record]);
  return { records, byKey };
});

function playersOf(shards: Record<string, Shard>): Players {
  const indexes = Object.values(shards).map(indexOf);
  const recordOf = (id = ''): Player | undefined => shards[shardOf(id)]?.[id];

  function find(key: Key): Player[] {
    const found: Player[] = [];
    for (const { byKey } of indexes) if (byKey.has(key)) found.push(...(byKey.get(key) ?? []));
    return found.sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  }
  const withMerged = (record: Player): Player[] => [record, ...find(`into ${record.id}`).flatMap(withMerged)];

  function shownNameOf(record: Player): string {
    const [namesakes, given] = [find(nameKeyOf(record)), [record.name]];
    const isFree = (name: string): boolean => !given.includes(name) && find(`name ${fold(name)}`).length === 0;
    while (given.length <= namesakes.indexOf(record)) given.push(numberedName(record.name, isFree));
    return given.at(-1) ?? record.name;
  }

  const wholeOf = oncePer((record: Player): Player => {
    const [records, name] = [withMerged(record), shownNameOf(record)];
    if (records.length === 1 && name === record.name) return record;
    const brought = records.map(({ mergedInto: _into, rosterId: _roster, ...facts }) => facts).reverse();
    return Object.assign({}, ...brought, record, {
      name,
      identities: records.flatMap((own) => own.identities),
    }) as Player;
  });

  function get(id: string): Player | undefined {
    const record = recordOf(id);
    if (record?.mergedInto && recordOf(record.mergedInto)) return get(record.mergedInto);
    return record && !record.isForgotten ? wholeOf(record) : undefined;
  }
  const withKey = (key: Key): Player[] => find(key).flatMap(({ id }) => get(id) ?? []);
  const named = (name: string): Player | undefined =>
    [fold(name), fold(name).replace(/ \d+$/, '')]
      .flatMap((text) => withKey(`name ${text}`))
      .find((player) => isSameName(player.name, name));

  return {
    get,
    named,
    goingBy: (name) => [named(name) ?? [], withKey(`chat ${fold(name)}`)].flat(),
    recordIdOf: (viewer) => find(`viewer ${viewerKeyOf(viewer)}`)[0]?.id,
    recordsOf: (id) => [recordOf(get(id)?.id) ?? []].flat().flatMap(withMerged),
    all: () => [...new Set(indexes.flatMap(({ records }) => records.flatMap(({ id }) => get(id) ?? [])))],
    count: () => indexes.reduce((sum, { records }) => sum + records.length, 0),
  };
}

export const playersAtom = atom((get) => playersOf(get(playersSlice.atom).shards));

export const playerNamed = (get: Getter, name: string): Player | undefined => get(playersAtom).named(name);

/** A player whom the streamer has typed is the first viewer of that name to turn up. */
export function playerOfViewer(get: Getter, viewer: Viewer): Player | undefined {
  const players = get(playersAtom);
  return (
    players.get(players.recordIdOf(viewer) ?? '') ??
    [viewer.name, viewer.login ?? ''].map(players.named).find((player) => player?.identities.length === 0)
  );
}
