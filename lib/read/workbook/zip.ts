import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { LIMITS } from '../limits';
import { damaged, passwordProtected } from '../refusal';
import { overLimit } from '../tally';

// Offsets are those of PKWARE's APPNOTE, section 4.3. SheetJS's own unzipping believes the sizes that it is told.

export interface ZipEntry {
  name: string;
  size: number;
  checksum: number;
  deflated: boolean;
  packed: Buffer;
}

const DIRECTORY_END = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const ZIP64_LOCATOR = 0x07064b50;
const IN_ZIP64_FIELD = 0xffffffff;

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf(DIRECTORY_END);
  if (end < 0) throw damaged('its end is missing');
  if (end < 20 || zip.readUInt32LE(end - 20) !== ZIP64_LOCATOR) return zip.readUInt32LE(end + 16);
  return Number(zip.readBigUInt64LE(Number(zip.readBigUInt64LE(end - 12)) + 48));
}

/** Replaces those of the values that did not fit in 32 bits from the entry's ZIP64 field. */
function widened(values: number[], extra: Buffer): number[] {
  let at = 0;
  if (!values.includes(IN_ZIP64_FIELD)) return values;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let wide = 0;
  return values.map((value) => (value === IN_ZIP64_FIELD ? Number(extra.readBigUInt64LE(at + 4 + 8 * wide++)) : value));
}

/** The archive's entries, still packed. Refuses one that says it unpacks too large. */
export function zipEntries(zip: Buffer): ZipEntry[] {
  const entries: ZipEntry[] = [];
  let total = 0;
  for (let at = directoryStart(zip); zip.readUInt32LE(at) === DIRECTORY_ENTRY; ) {
    if (zip.readUInt16LE(at + 8) & 1) throw passwordProtected();
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const narrow = [24, 20, 42].map((offset) => zip.readUInt32LE(at + offset));
    const [size = 0, packedSize = 0, header = 0] = widened(narrow, zip.subarray(nameEnd, extraEnd));
    total += size;
    if (total > LIMITS.unzippedBytes) throw overLimit('unzippedBytes');
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries.push({
      name: zip
        .toString('utf8', at + 46, nameEnd)
        .replaceAll('\\', '/')
        .replace(/^\//, ''),
      size,
      checksum: zip.readUInt32LE(at + 16),
      deflated: zip.readUInt16LE(at + 10) !== 0,
      packed: zip.subarray(start, start + packedSize),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  if (entries.length === 0) throw damaged('its list of contents is missing');
  return entries;
}

/** Measures an entry that is larger than it says, keeping none of it. */
async function unpacksTooLarge(packed: Buffer): Promise<boolean> {
  let size = 0;
  for await (const chunk of createInflateRaw({ chunkSize: 1 << 20 }).end(packed)) {
    size += chunk.length;
    if (size > LIMITS.unzippedBytes) return true;
  }
  return false;
}

/** An entry's content, never more than its declared size, and only if its checksum holds. */
export async function unpack({ name, size, checksum, deflated, packed }: ZipEntry): Promise<Buffer> {
  if (size > LIMITS.sheetBytes) throw overLimit('sheetBytes');
  let content: Buffer | undefined;
  try {
    content = deflated
      ? inflateRawSync(packed, { chunkSize: size + 64, maxOutputLength: size + 1 })
      : Buffer.from(packed);
  } catch (error) {
    if (error instanceof RangeError && (await unpacksTooLarge(packed))) throw overLimit('unzippedBytes');
  }
  if (content?.length !== size || crc32(content) !== checksum) throw damaged(`its part ${name} does not unpack`);
  return content;
}
