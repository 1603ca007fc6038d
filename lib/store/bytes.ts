import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

// Bytes cross as text: the embedded engine is about ten times slower with them as they are.

export const asBytea = (bytes: Buffer): SQL => sql`decode(${bytes.toString('base64')}, 'base64')`;

export const asBuffer = (column: SQLWrapper): SQL<Buffer> =>
  sql`encode(${column}, 'hex')`.mapWith((text: string) => Buffer.from(text, 'hex'));

/** The file whose gzipped parts these are. It is unpacked in one piece, of the size that gzip's last four bytes give. */
export function fileFrom(parts: { bytes: Buffer }[]): Promise<Buffer> {
  const packed = Buffer.concat(parts.map(({ bytes }) => bytes));
  return promisify(gunzip)(packed, { chunkSize: packed.readUInt32LE(packed.length - 4) + 64 });
}
