// The page reads uploads with this too, so it uses nothing of Node's.
import { Failure } from '../errors.ts';
import { MAX_BYTES } from './limits.ts';

/** Documents that people mistake for text, by their first bytes. */
const DOCUMENTS = [
  ['PK\x03\x04', 'a spreadsheet, document or archive (such as .xlsx, .docx or .zip)'],
  ['\xd0\xcf\x11\xe0', 'an Excel or Word file'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich text (RTF) document'],
  ['\x1f\x8b', 'a gzip archive'],
] as const;

/** Bytes 0x80 to 0x9f, where Windows-1252 differs from Latin-1. Node 20's TextDecoder confuses the two. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const SAMPLE = 8192;
const SAVE_AS_TEXT = 'Save the words as CSV or plain text, in UTF-8.';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function latin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += SAMPLE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + SAMPLE));
  }
  return text;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The text of a list in UTF-8, UTF-16 or Windows-1252. Throws a Failure for anything else. */
export function decodeList(bytes: Uint8Array): string {
  if (bytes.length > MAX_BYTES) {
    throw new Failure(`It is larger than ${MAX_BYTES / 2 ** 20} MiB. Split it into smaller lists.`);
  }
  const head = latin1(bytes.subarray(0, SAMPLE));
  const document = DOCUMENTS.find(([start]) => head.startsWith(start));
  if (document) throw new Failure(`It is ${document[1]}, not plain text. ${SAVE_AS_TEXT}`);

  const encoding = utf16Kind(bytes, head) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : decodeLines(bytes);
  const sample = text.slice(0, SAMPLE);
  // A few stray control characters only cost the lines that hold them.
  if (count(sample, /(?!\s)\p{Cc}|\ufffd/gu) > 2 + sample.length / 20) {
    throw new Failure(`It is binary data, not text. ${SAVE_AS_TEXT}`);
  }
  // Russian or Chinese in an old code page would come out as strings of accented letters.
  if (!encoding && count(sample, /[\xa1-\xff]{4,}/g) > count(sample, /[a-z]{3,}/gi) / 2) {
    throw new Failure(`It is not text in UTF-8, UTF-16 or Windows-1252. ${SAVE_AS_TEXT}`);
  }
  return text;
}

function utf16Kind(bytes: Uint8Array, head: string): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Every line end in UTF-16 has a zero byte, which tells it from plain text with a stray one.
  if (count(head, /\0/g) * 2 <= count(head, /[ -~]{2}\r?\n/g) || bytes.length % 2 === 1) return undefined;
  // With no byte-order mark, only the right byte order gives line ends, or mostly ASCII.
  return ['utf-16le', 'utf-16be'].find((encoding) => {
    const sample = new TextDecoder(encoding).decode(bytes.subarray(0, SAMPLE));
    return /[\r\n]/.test(sample) || count(sample, /[ -~]/g) > sample.length / 2;
  });
}

/** Decides line by line, because lists are pasted together from files in different encodings. */
function decodeLines(bytes: Uint8Array): string {
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  return latin1(bytes).replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const raw = Uint8Array.from(line, (byte) => byte.charCodeAt(0));
    const text = utf8.decode(raw);
    // An exception for each line would be slow, so `isUtf8` is asked only about one that may itself hold U+FFFD.
    if (!text.includes('\ufffd') || (line.includes('\xef\xbf\xbd') && isUtf8(raw))) return text;
    return line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  });
}
