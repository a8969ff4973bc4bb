import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** Listens on a free port for the length of one test. */
export async function listen(serve) {
  const server = createServer((socket) => {
    onTestFinished(() => void socket.destroy());
    serve(socket.on('error', () => {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { server, port: server.address().port };
}

/** A network that fails on demand. Change `target` to put another server at the same address. */
export async function startProxy(target) {
  const sockets = new Set();
  let trap;
  let held;
  const { port } = await listen((client) => {
    const server = connect(proxy.target, '127.0.0.1').on('error', () => {});
    sockets.add(client);
    client.on('close', () => server.destroy()).pipe(server);
    server.on('close', () => client.end());
    const lines = (input) => createInterface({ input }).on('error', () => {});
    lines(client).on('line', (line) => proxy.requests.push(JSON.parse(line)));
    lines(server).on('line', (line) => {
      if (held && line.includes(held.text)) return void held.lines.push(() => client.write(`${line}\n`));
      if (!trap || !line.includes(trap.text)) return void client.write(`${line}\n`);
      if (trap.cut) client.destroy();
      trap = undefined;
    });
  });
  const proxy = {
    port,
    target,
    requests: [],
    cut: () => sockets.forEach((socket) => void socket.destroy()),
    /** Keeps back the lines that hold this text. They are returned as functions that send them. */
    holdBack(text) {
      held = { text, lines: [] };
      return held.lines;
    },
    /** Swallows the next reply that holds this text, and with `cut` the connection too. */
    loseReply(text, { cut = true } = {}) {
      trap = { text, cut };
    },
  };
  return proxy;
}
