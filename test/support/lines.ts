import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/** A raw TCP client that reads lines. `received` is every byte so far, as text. */
export async function connectLines(port, options = {}) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true, ...options }).setEncoding('utf8');
  onTestFinished(() => void socket.destroy());
  let unread = '';
  let wake = () => {};
  const client = {
    socket,
    received: '',
    closed: new Promise((resolve) => socket.on('close', resolve)),
    write: (bytes) => new Promise((resolve) => socket.write(bytes, resolve)),
    async line() {
      while (!unread.includes('\n')) {
        if (socket.closed)
          throw new Error(`The connection closed after ${JSON.stringify(client.received.slice(-300))}`);
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      const line = unread.slice(0, unread.indexOf('\n'));
      unread = unread.slice(line.length + 1);
      return line.replace(/\r$/, '');
    },
    reply: async () => [await client.line(), await client.line()],
    send(text) {
      socket.write(`${text}\n`);
      return client.reply();
    },
    /** The lines that are left when the server closes. */
    async rest() {
      await client.closed;
      return unread.split(/\r?\n/).slice(0, -1);
    },
  };
  socket.on('data', (text) => {
    unread += text;
    client.received += text;
    wake();
  });
  socket.on('close', () => wake()).on('error', () => {});
  await once(socket, 'connect');
  return client;
}
