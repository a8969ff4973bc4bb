import { expect } from 'vitest';
import { errorSchema, eventSchema, MESSAGES } from '../../src/protocol/messages.ts';
import { connectLines } from './lines.ts';

/** A JSON client that holds everything the server sends to the schemas. */
export async function connectJson(port) {
  const lines = await connectLines(port);
  const opening = await lines.reply();
  const events = [];
  const replies = [];
  let lastId = 0;
  let reading;

  /** Reads until `find` makes something of what has come, and returns that. Several may wait at once. */
  async function until(find) {
    for (let found = find(); ; found = find()) {
      if (found) return found;
      reading ??= lines.line().then((line) => {
        reading = undefined;
        const message = JSON.parse(line);
        if ('event' in message) events.push(eventSchema.parse(message));
        else replies.push(message);
      });
      await reading;
    }
  }

  const client = {
    lines,
    opening,
    events,
    until,
    nextReply: () => until(() => replies.shift()),
    event: (name) => until(() => events.find(({ event }) => event === name)),
    /** The first room view, among all events so far and to come, that passes the check. */
    room: (check) => until(() => events.find(({ event, room }) => event === 'room' && check(room))?.room),
    /** The reply, less its id. */
    async ask(type, fields = {}) {
      const id = ++lastId;
      lines.socket.write(`${JSON.stringify({ id, type, ...fields })}\n`);
      const { id: echoed, ok, ...body } = await client.nextReply();
      expect(echoed).toBe(id);
      return ok ? { ok, ...MESSAGES[type].reply.parse(body) } : { ok, error: errorSchema.parse(body.error) };
    },
    /** The reply to a request that must succeed. */
    async must(type, fields) {
      const reply = await client.ask(type, fields);
      expect(reply.error).toBeUndefined();
      return reply;
    },
    /** The error code of a request, or undefined if it succeeds. */
    refusal: async (type, fields) => (await client.ask(type, fields)).error?.code,
    /** The reply to the last guess. */
    async guess(...texts) {
      let reply;
      for (const text of texts) reply = await client.must('guess', { text });
      return reply;
    },
  };
  return client;
}
