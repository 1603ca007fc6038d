import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

// Bytes cross as base64: the embedded engine is about ten times slower with them as they are.

export const asBytea = (bytes: Buffer): SQL => sql`decode(${bytes.toString('base64')}, 'base64')`;

export const asBuffer = (column: SQLWrapper): SQL<Buffer> =>
  sql`encode(${column}, 'base64')`.mapWith((text: string) => Buffer.from(text, 'base64'));
