// What a server that stops leaves for the next: one record of JSON for each player and room, after a header.
import { Failure } from '../errors.ts';
import { randomId } from '../random.ts';
import type { Store } from '../store/store.ts';
import type { SavedPresence } from './presence.ts';
import type { SavedRoom } from './rooms/live-room.ts';

/** A change to the shape of a run or a room needs a new version, and a way up from each older one. */
export const STATE_VERSION = 1;

/** A value in the store: the id of the latest start. */
const LATEST_START = 'latest-start';

export interface SavedState {
  /** The id of the start that these games belong to. */
  readonly start: string;
  readonly players: readonly SavedPresence[];
  readonly rooms: readonly SavedRoom[];
}

interface SavedRecord {
  readonly version?: number;
  readonly start?: string;
  readonly player?: SavedPresence;
  readonly room?: SavedRoom;
}

export function saveState(store: Store, { start, players, rooms }: SavedState): Promise<void> {
  const records: SavedRecord[] = [
    { version: STATE_VERSION, start },
    ...players.map((player) => ({ player })),
    ...rooms.map((room) => ({ room })),
  ];
  return store.writeSaved(records.map((record) => JSON.stringify(record)));
}

/** The store forgets it. Found again after a crash, it would take games back to before results that have been saved. */
export async function takeState(store: Store): Promise<SavedState> {
  const latestStart = await store.readValue(LATEST_START);
  const records = (await store.readSaved()).map((text): SavedRecord => JSON.parse(text));
  const version = records[0]?.version ?? STATE_VERSION;
  if (version > STATE_VERSION) {
    throw new Failure(
      `The games in progress were saved by a newer Hangman Hall (version ${version}; this one reads up to ${STATE_VERSION}). Upgrade to go on with them.`,
    );
  }
  const start = randomId();
  await store.writeValue(LATEST_START, start);
  if (records.length > 0) await store.writeSaved([]);
  // Two servers on one database may overlap. What the older saved after the newer had started is out of date.
  const current = records[0]?.start === latestStart ? records : [];
  return {
    start,
    players: current.flatMap(({ player }) => player ?? []),
    rooms: current.flatMap(({ room }) => room ?? []),
  };
}
