import { connect, type Socket } from 'node:net';
import { WebSocket } from 'ws';

export interface Ports {
  readonly tcp: number;
  readonly http: number;
}

/** A connection of either kind, with the socket under it. */
export interface Wire {
  readonly socket: Socket;
  /** The bytes of a line, or of its frame. */
  encode(line: string): Buffer;
  /** Starts a long message, which single bytes written to `socket` then continue. */
  begin(): void;
  /** Settles at the server's next bytes, or when it has closed. */
  heard(): Promise<void>;
}

const HOST = '127.0.0.1';

/** The head of a masked text frame. Its mask is zero, so the text follows as it is. */
function frameHead(bytes: number): Buffer {
  const length = bytes < 126 ? [0x80 | bytes] : [0x80 | 126, bytes >> 8, bytes & 0xff];
  return Buffer.from([0x81, ...length, 0, 0, 0, 0]);
}

function wireOn(socket: Socket, web: boolean): Wire {
  const encode = (line: string): Buffer =>
    web ? Buffer.concat([frameHead(Buffer.byteLength(line)), Buffer.from(line)]) : Buffer.from(`${line}\n`);
  return {
    socket,
    encode,
    begin: () => void socket.write(web ? frameHead(1000) : '{'),
    heard: () =>
      new Promise((resolve) => {
        if (socket.destroyed) return resolve();
        const settle = (): void => {
          socket.off('data', settle).off('close', settle);
          resolve();
        };
        socket.on('data', settle).on('close', settle);
      }),
  };
}

/** Frames are written by hand, since a library would not drip them and would be slower than the server. */
export function openWire(ports: Ports, web: boolean): Promise<Wire> {
  return new Promise((resolve, reject) => {
    if (web) {
      new WebSocket(`ws://${HOST}:${ports.http}/ws`).on('error', reject).on('upgrade', ({ socket }) => {
        // By the next tick the library has begun to read.
        process.nextTick(() => resolve(wireOn(socket.removeAllListeners('data').resume(), true)));
      });
    } else {
      const socket = connect({ host: HOST, port: ports.tcp, noDelay: true }).on('error', reject);
      socket.once('data', () => resolve(wireOn(socket, false))).on('close', () => reject(new Error('closed')));
    }
  });
}
