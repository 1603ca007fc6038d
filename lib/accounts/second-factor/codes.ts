import { and, arrayContains, eq, lt, sql } from 'drizzle-orm';
import { Secret, TOTP } from 'otpauth';
import { type Database, database } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { HubError } from '@/lib/contract/error';
import { logActivity } from '../activity';
import { decrypt, encrypt } from '../encryption';
import { limitCodes, refundCode } from '../rate-limits';
import { tokenHash } from '../tokens';
import { actorOf, type UserRow } from '../users';

const RECOVERY_CODES = 10;
/** 80 bits, which need no slow hash. Nor does their hash depend on AUTH_SECRET, so they outlive a change of it. */
const RECOVERY_BYTES = 10;

/** A user's columns without a second factor. */
export const NO_SECOND_FACTOR = { totpSecret: null, totpStep: 0, recoveryHashes: [] };

/** Apps show "123 456", and recovery codes are printed with hyphens. */
const plain = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

const ownerOf = (userId: string): string => `second factor ${userId}`;

export const encryptSecret = (userId: string, secret: string): string => encrypt(ownerOf(userId), secret);

/** The 30-second step that a code belongs to, if it is the present one or next to it, as clocks drift. */
export function stepOf(secret: string, typed: string): number | null {
  const [token, timestamp] = [plain(typed), Date.now()];
  const totp = new TOTP({ secret });
  const delta = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  return delta === null ? null : totp.counter({ timestamp }) + delta;
}

export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: RECOVERY_BYTES }).base32);
  return { codes: codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-')), hashes: codes.map(tokenHash) };
}

/** Each check is one conditional update, so of two requests with the same code only one succeeds. */
async function spendAppCode(db: Database, userId: string, step: number): Promise<boolean> {
  const isUnused = and(eq(users.id, userId), lt(users.totpStep, step));
  return (await db.update(users).set({ totpStep: step }).where(isUnused).returning({ id: users.id })).length > 0;
}

function spendRecoveryCode(db: Database, user: UserRow, typed: string): Promise<boolean> {
  // Base 32 has no 0 or 1, so they can only be a misread O or I.
  const hash = tokenHash(plain(typed).replaceAll('0', 'O').replaceAll('1', 'I'));
  return db.transaction(async (tx) => {
    const [spent] = await tx
      .update(users)
      .set({ recoveryHashes: sql`array_remove(${users.recoveryHashes}, ${hash})` })
      .where(and(eq(users.id, user.id), arrayContains(users.recoveryHashes, [hash])))
      .returning({ left: users.recoveryHashes });
    if (spent) await logActivity(tx, actorOf(user), 'second_factor.recover', { codes_left: spent.left.length });
    return spent !== undefined;
  });
}

/** Uses up a code of the user's app or a recovery code, or throws with `status`. Call it outside any transaction. */
export async function spendCode(user: UserRow, typed: string, status: 400 | 401): Promise<void> {
  await limitCodes(user.id);
  const db = await database();
  const secret = decrypt(ownerOf(user.id), user.totpSecret ?? '');
  const step = secret === null ? null : stepOf(secret, typed);
  if (await (step === null ? spendRecoveryCode(db, user, typed) : spendAppCode(db, user.id, step))) {
    return refundCode(user.id);
  }
  if (step !== null) throw new HubError(status, 'This code was already used. Wait for the next one.');
  if (secret !== null) throw new HubError(status, 'This code is not correct.');
  throw new HubError(
    status,
    "This hub's secret has changed, so your app's codes no longer work. Use a recovery code, or ask an admin to reset your second factor.",
  );
}
