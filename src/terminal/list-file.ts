import { readFileSync, statSync } from 'node:fs';
import { LIST_TOO_LONG } from '../client/rooms/list.ts';
import type { Feedback } from '../client/state.ts';
import { errorCode, errorMessage, Failure } from '../errors.ts';
import { MAX_LIST_BYTES } from '../protocol/terms.ts';
import { decodeList } from '../words/decode.ts';
import { detectLayout } from '../words/layout.ts';
import { userPath } from './user-path.ts';

/** UTF-16 takes up to twice the bytes of UTF-8, and has a byte-order mark. */
const MAX_FILE_BYTES = 2 * MAX_LIST_BYTES + 2;

/** The server gets no file name, so a `.csv` that it would take for a row of words says what it is, as Excel does. */
function markAsTable(text: string): string {
  const { format, separator } = detectLayout(text, 'table');
  const unclear = format !== detectLayout(text).format && !/^"?sep=/i.test(text);
  return unclear ? `sep=${separator}\n${text}` : text;
}

function read(path: string): string {
  const file = statSync(path);
  if (!file.isFile()) throw new Failure('That is not a file. Name a text or CSV file.');
  if (file.size > MAX_FILE_BYTES) throw new Failure(LIST_TOO_LONG);
  const text = decodeList(readFileSync(path));
  return /\.[ct]sv$/i.test(path) ? markAsTable(text) : text;
}

/** The text of a host's own list, or why it cannot be had. */
export function readListFile(typed: string): string | Feedback {
  try {
    return read(userPath(typed));
  } catch (error) {
    const code = errorCode(error);
    const cause = code === 'ENOENT' ? 'There is no such file. Check the path.' : `That file cannot be read (${code}).`;
    return { tone: 'warning', text: code ? cause : errorMessage(error) };
  }
}
