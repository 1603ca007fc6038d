import { and, eq, gt } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { links } from '@/db/schema/accounts';
import { expiryOf } from './lifetimes';
import { newToken, tokenHash } from './tokens';
import { lockAddress } from './users';

type Link = typeof links.$inferSelect;

/** Returns the token to mail. Earlier links stay valid, or a stranger could keep cancelling the owner's. */
export async function issueLink(
  db: Database,
  purpose: Link['purpose'],
  email: string,
  registrationId?: string,
): Promise<string> {
  const token = newToken();
  await db
    .insert(links)
    .values({ tokenHash: tokenHash(token), purpose, email, registrationId, expiresAt: expiryOf(purpose) });
  return token;
}

const isLive = (purpose: Link['purpose'], token: string): ReturnType<typeof and> =>
  and(eq(links.tokenHash, tokenHash(token)), eq(links.purpose, purpose), gt(links.expiresAt, new Date()));

export async function findLink(db: Database, purpose: Link['purpose'], token: string): Promise<Link | undefined> {
  const [link] = await db.select().from(links).where(isLive(purpose, token));
  return link;
}

/** Uses the link up and locks its address. False if another request got there first. */
export async function spendLink(tx: Database, link: Link): Promise<boolean> {
  await lockAddress(tx, link.email);
  const spent = await tx.delete(links).where(eq(links.tokenHash, link.tokenHash)).returning();
  return spent.length > 0;
}
