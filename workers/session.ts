import { MessageChannel, parentPort, threadId } from 'node:worker_threads';
import { workerData } from 'piscina';
import type { LinkOffer, SessionTask } from '../src/link/messages.ts';
import { SessionHost } from '../src/link/session-host.ts';

const { port1, port2 } = new MessageChannel();
const host = new SessionHost(workerData, port1, threadId);
parentPort?.postMessage({ thread: threadId, port: port2 } satisfies LinkOffer, [port2]);

export default (task: SessionTask): Promise<void> => host.run(task);
