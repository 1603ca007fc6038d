import { eq, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { senders } from '@/db/schema/hub';

/** Gives a record to each of these names that has none. */
export async function addSenders(tx: Database, firmId: string, names: (string | null)[]): Promise<void> {
  const distinct = [...new Set(names)].filter(Boolean);
  if (distinct.length === 0) return;
  await tx.execute(sql`insert into senders (firm_id, name)
    select ${firmId}, json_array_elements_text(${JSON.stringify(distinct)}::text::json) on conflict do nothing`);
}

/** Two names are one sender if they differ only in letter case or spacing. */
export const senderKey = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');

export async function senderNames(tx: Database, firmId: string): Promise<string[]> {
  const rows = await tx.select({ name: senders.name }).from(senders).where(eq(senders.firmId, firmId));
  return rows.map(({ name }) => name);
}

/** Spells a name as its record does, and a new one as it was first given. Every name that a user types goes through it. */
export async function senderSpelling(tx: Database, firmId: string): Promise<(name: string) => string> {
  const known = await senderNames(tx, firmId);
  const exact = new Set(known);
  const spellings = new Map(known.map((name) => [senderKey(name), name]));
  return (name) => {
    if (exact.has(name)) return name;
    if (!spellings.has(senderKey(name))) spellings.set(senderKey(name), name);
    return spellings.get(senderKey(name)) ?? name;
  };
}
