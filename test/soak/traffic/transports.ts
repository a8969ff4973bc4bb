// The two ways to a server, as `Connection` wants them. Unlike the product's, they show their socket's local port.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';

export function overTcp({ host, port }, listener) {
  const socket = connect({ host, port, noDelay: true }, () => listener.opened(socket.localPort));
  let message = 'closed by the server';
  createInterface({ input: socket })
    .on('line', (line) => listener.received(line))
    .on('error', (error) => {
      message = error.code;
    });
  socket.on('error', () => {}).on('close', () => listener.closed({ message, retry: true }));
  return { send: (text) => socket.write(`${text}\n`), close: () => socket.destroy() };
}

export function overWebSocket({ webSocket }, listener) {
  const socket = new WebSocket(webSocket, { handshakeTimeout: 10_000 });
  let port;
  let message = 'closed by the server';
  socket.on('upgrade', (response) => {
    port = response.socket.localPort;
  });
  socket.on('error', (error) => {
    message = error.message;
  });
  socket.on('open', () => listener.opened(port)).on('message', (data) => listener.received(String(data)));
  socket.on('close', () => listener.closed({ message, retry: true }));
  return { send: (text) => socket.send(text), close: () => socket.terminate() };
}

function nowhere(_, listener) {
  setImmediate(() => listener.closed({ message: 'no server', retry: true }));
  return { send() {}, close() {} };
}

/** Opens a transport whose `blame` enters its loss in the ledger. */
export function dial(over, { target: { address }, ledger, name }, listener) {
  const openedAt = Date.now();
  let port;
  const opened = (localPort) => {
    port = localPort;
    listener.opened();
  };
  return {
    ...(address ? over : nowhere)(address, { ...listener, opened }),
    blame(why) {
      if (port) ledger.count('connections lost');
      ledger.trouble('disconnected', { who: name, what: `lost its connection: ${why}`, port, openedAt });
    },
  };
}
