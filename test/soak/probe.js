// Preloaded into every thread of the server. When asked, each collects its garbage and says what it still holds.
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';

const channel = new BroadcastChannel('probe');
channel.unref();

function retained() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return { gauge: isMainThread ? 'main thread' : `thread ${threadId}`, bytes: heapUsed + external };
}

if (isMainThread) {
  const tell = (message) => process.send(message, () => {});
  channel.onmessage = ({ data }) => data.gauge && tell(data);
  process.on('message', ({ ask }) => {
    if (ask === 'backlog') tell({ backlog: process.stdout.writableLength });
    if (ask !== 'memory') return;
    channel.postMessage({ ask });
    tell(retained());
    tell({ gauge: 'resident', bytes: process.memoryUsage.rss() });
  });
  process.channel?.unref();
} else {
  channel.onmessage = ({ data }) => data.ask && channel.postMessage(retained());
}
