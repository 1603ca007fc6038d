import { type Database, database } from '@/db/database';
import type { Verification } from '@/lib/contract/endpoints/auth';
import { HubError } from '@/lib/contract/error';
import { findLink, spendLink } from './links';
import { foundFirm, openRegistrations, type RegistrationRow, registrationWithPassword } from './registrations';
import { findUser } from './users';

const INVALID = 'Invalid or expired link';

/**
 * A link carries one registration, but a person cannot tell their own link from a stranger's. So the page verifies only
 * a registration that was made in its browser (`madeHere`), or whose password is typed.
 */
async function chooseRegistration(
  db: Database,
  { email, registrationId }: { email: string; registrationId: string | null },
  { password, ask_if_contested, ask_if_elsewhere }: Verification,
  madeHere: string | undefined,
): Promise<RegistrationRow | undefined> {
  if (password !== undefined) {
    const own = await registrationWithPassword(db, email, password);
    if (!own) throw new HubError(409, 'This address was not registered with that password.');
    return own;
  }
  const open = await openRegistrations(db, email);
  if (ask_if_elsewhere) {
    const own = open.find(({ id }) => id === madeHere);
    if (!own) throw new HubError(409, 'Enter the password that you chose when you registered.');
    return own;
  }
  if (ask_if_contested && open.length > 1) {
    throw new HubError(409, 'This address was registered more than once. Enter the password that you chose.');
  }
  return open.find(({ id }) => id === registrationId);
}

export async function verifyAddress(verification: Verification, madeHere?: string): Promise<void> {
  const db = await database();
  const link = await findLink(db, 'verify', verification.token);
  const registration = link && (await chooseRegistration(db, link, verification, madeHere));
  if (!link || !registration) throw new HubError(400, INVALID);
  await db.transaction(async (tx) => {
    if (!(await spendLink(tx, link)) || (await findUser(tx, link.email))) throw new HubError(400, INVALID);
    await foundFirm(tx, registration);
  });
}
