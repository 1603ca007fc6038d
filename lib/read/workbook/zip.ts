import { promisify } from 'node:util';
import { constants, crc32, inflateRaw } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { LIMITS } from '../limits';
import { damaged, passwordProtected } from '../refusal';
import { overLimit } from '../tally';

/** The unpacked parts of a workbook, by their lower-case names. */
export type Parts = Map<string, Buffer>;

const DIRECTORY_END = { signature: 'PK\x05\x06', bytes: 22 };

const STORED = 0;

/** In one piece, which is twice as quick as yauzl's stream. A part that is larger than it says is stopped. */
export async function unpack(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  const size = entry.uncompressedSize;
  if (size > LIMITS.sheetBytes) throw overLimit('sheetBytes');
  const pieces = await (await zip.openReadStreamPromise(entry, { decodeFileData: false })).toArray();
  const [packed, room] = [Buffer.concat(pieces), size + constants.Z_MIN_CHUNK];
  const content =
    entry.compressionMethod === STORED
      ? packed
      : await promisify(inflateRaw)(packed, { chunkSize: room, maxOutputLength: room });
  if (content.length !== size || crc32(content) !== entry.crc32) throw damaged(`its part ${name} does not unpack`);
  return content;
}

/** An archive's directory, once it is known to be within the limit. */
export async function openZip(bytes: Buffer): Promise<{ zip: ZipFile; entries: Entry[] }> {
  // A download script may append its web page, which yauzl would refuse.
  const end = bytes.lastIndexOf(DIRECTORY_END.signature) + DIRECTORY_END.bytes;
  if (end < DIRECTORY_END.bytes) throw damaged('its end is missing');
  const archive = bytes.subarray(0, end + bytes.readUInt16LE(end - 2));
  const zip = await fromBufferPromise(archive, { decodeStrings: false });
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw passwordProtected();
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (size > LIMITS.unzippedBytes) throw overLimit('unzippedBytes');
  return { zip, entries };
}

/** An archive's parts. Their sizes are checked before any is unpacked; those that `unread` matches are left empty. */
export async function unzip(bytes: Buffer, unread: RegExp): Promise<Parts> {
  const { zip, entries } = await openZip(bytes);
  const parts: Parts = new Map();
  for (const entry of entries) {
    const name = String(entry.fileName).replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
    if (!name.endsWith('/')) parts.set(name, unread.test(name) ? Buffer.alloc(0) : await unpack(zip, entry, name));
  }
  return parts;
}
