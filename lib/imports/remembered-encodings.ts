import { and, desc, eq, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { EncodingSources } from './run/encoding';

const MOST_REMEMBERED = 200;

/** The encodings that users chose for the firm's imports, newest first. One sender's says nothing of another's files. */
export function rememberedEncodings(
  tx: Database,
  firmId: string,
  sender: string | null,
): Promise<NonNullable<EncodingSources['remembered']>> {
  const encoding = sql<string>`${imports.settings}->>'encoding'`;
  const ofSender = sender === null ? undefined : or(isNull(imports.sender), eq(imports.sender, sender));
  return tx
    .select({ layout: imports.layout, encoding })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), ne(imports.status, 'undone'), isNotNull(encoding), ofSender))
    .orderBy(desc(imports.position))
    .limit(MOST_REMEMBERED);
}
