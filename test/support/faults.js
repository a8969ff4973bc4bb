// Preloaded into every thread of a server under test, so that tests can break what the product gives no way to break.
import { existsSync } from 'node:fs';
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';

const channel = new BroadcastChannel('faults');
channel.unref();

const FAULTS = {
  crash() {
    throw new Error('Injected crash');
  },
  exit: () => process.exit(3),
  hang() {
    for (;;);
  },
};

if (isMainThread) {
  process.on('message', (message) => channel.postMessage(message));
  process.channel?.unref();
} else {
  if (existsSync(process.env.FAIL_BOOT_WHILE ?? '')) throw new Error('Injected boot failure');
  channel.onmessage = ({ data }) => {
    if (data.thread === threadId) FAULTS[data.fault]();
  };
}
