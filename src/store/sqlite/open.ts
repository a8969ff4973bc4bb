import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../../built.ts';
import { errorMessage, Failure } from '../../errors.ts';
import type { Store } from '../store.ts';
import type { Method, Opening, Reply, ThreadData } from './calls.ts';
import { FolderInUse } from './folder-in-use.ts';

export { FolderInUse };

/** SQLite blocks while it waits for the disk, so it gets a thread of its own. This is the way to that thread. */
export async function openSqliteStore(dataDir: string, options: { readOnly?: boolean } = {}): Promise<Store> {
  const workerData: ThreadData = { dataDir: resolve(dataDir), readOnly: options.readOnly ?? false };
  const thread = new Worker(builtFile('store-worker.js'), { workerData });
  const ended = whenEnded(thread);
  const opening = await Promise.race([
    once(thread, 'message').then(
      ([first]) => first as Opening,
      () => ended,
    ),
    ended,
  ]);
  if (opening instanceof Failure) throw opening;
  if (opening.ok) return storeOn(thread, ended);
  await ended;
  throw opening.inUse ? new FolderInUse(opening.message) : new Failure(opening.message);
}

/** Resolves, with what to tell those who still want an answer. */
function whenEnded(thread: Worker): Promise<Failure> {
  let cause = '';
  thread.on('error', (error) => {
    cause = ` (${errorMessage(error)})`;
  });
  return new Promise((settle) => {
    thread.on('exit', () => settle(new Failure(`The store's thread has stopped${cause}. Start Hangman again.`)));
  });
}

function storeOn(thread: Worker, ended: Promise<Failure>): Store {
  const pending = new Map<number, PromiseHandlers>();
  let lastId = 0;
  let refusal: Failure | undefined;

  thread.on('message', (replies: Reply[]) => {
    for (const reply of replies) {
      if ('error' in reply) pending.get(reply.id)?.reject(new Failure(reply.error));
      else pending.get(reply.id)?.resolve(reply.value);
      pending.delete(reply.id);
    }
  });
  const stopped = ended.then((why) => {
    refusal ??= why;
    for (const { reject } of pending.values()) reject(why);
    pending.clear();
  });

  function call<Value>(method: Method, ...args: unknown[]): Promise<Value> {
    return new Promise<unknown>((resolve, reject) => {
      if (refusal) throw refusal;
      thread.postMessage({ id: ++lastId, method, args });
      pending.set(lastId, { resolve, reject });
    }) as Promise<Value>;
  }

  return {
    findPlayer: (tokenHash) => call('findPlayer', tokenHash),
    searchPlayers: (text, limit) => call('searchPlayers', text, limit),
    sanction: (playerId, change, at) => call('sanction', playerId, change, at),
    savePlayer: (player, at) => call('savePlayer', player, at),
    saveResult: (result) => call('saveResult', result),
    statistics: (playerId) => call('statistics', playerId),
    standings: (query) => call('standings', query),
    readValue: (name) => call('readValue', name),
    writeValue: (name, value) => call('writeValue', name, value),
    initValue: (name, value) => call('initValue', name, value),
    close(): Promise<void> {
      if (!refusal) thread.postMessage({ id: ++lastId, method: 'close', args: [] });
      refusal ??= new Failure('The store is closed.');
      return stopped;
    },
  };
}

interface PromiseHandlers {
  resolve(value: unknown): void;
  reject(error: Error): void;
}
