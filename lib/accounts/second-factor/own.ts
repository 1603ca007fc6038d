import { and, eq, isNull } from 'drizzle-orm';
import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import { inFirm } from '@/db/database';
import { users } from '@/db/schema/accounts';
import type { ActivityAction } from '@/lib/contract/activity-actions';
import type { AppSecret, Enrolment, Proof } from '@/lib/contract/endpoints/second-factor';
import { HubError } from '@/lib/contract/error';
import { logActivity } from '../activity';
import type { Person } from '../authorize';
import { confirmPassword } from '../change-password';
import { endSessions } from '../sessions';
import type { UserRow } from '../users';
import { encryptSecret, NO_SECOND_FACTOR, newRecoveryCodes, spendCode, stepOf } from './codes';

/** Stores nothing: the secret counts only once it comes back with a code, which shows that the app has it. */
export function newAppSecret({ email }: Person): AppSecret {
  const totp = new TOTP({ issuer: 'Data Hub', label: email, secret: new Secret({ size: 20 }) });
  const picture = Buffer.from(renderSVG(totp.toString(), { border: 4 })).toString('base64');
  return { secret: totp.secret.base32, uri: totp.toString(), qr_code: `data:image/svg+xml;base64,${picture}` };
}

/** Saves the change unless the second factor changed after it was checked, and ends the user's other sessions. */
function save(person: Person, checked: UserRow, change: Partial<UserRow>, action: ActivityAction): Promise<void> {
  const isUnchanged = checked.totpSecret ? eq(users.totpSecret, checked.totpSecret) : isNull(users.totpSecret);
  return inFirm(person.firmId, async (tx) => {
    const isOwn = and(eq(users.firmId, person.firmId), eq(users.id, person.userId));
    const saved = await tx.update(users).set(change).where(and(isOwn, isUnchanged)).returning({ id: users.id });
    if (saved.length === 0) throw new HubError(409, 'Your second factor has just been changed. Please start again.');
    await endSessions(tx, person.userId, person.sessionId);
    await logActivity(tx, person, action, {});
  });
}

/** Returns the recovery codes. Replacing an app needs a code of the present second factor too. */
export async function enrol(person: Person, { password, secret, code, current_code }: Enrolment): Promise<string[]> {
  const totpStep = stepOf(secret, code);
  if (totpStep === null) {
    throw new HubError(
      400,
      "This code is not correct. Check that the app has this key, and that your phone's clock is right.",
    );
  }
  const user = await confirmPassword(person, password);
  if (user.totpSecret) {
    if (!current_code)
      throw new HubError(409, 'You already have a second factor. To replace it, give one of its codes.');
    await spendCode(user, current_code, 400);
  }
  const { codes, hashes } = newRecoveryCodes();
  const change = { totpSecret: encryptSecret(user.id, secret), totpStep, recoveryHashes: hashes };
  await save(person, user, change, 'second_factor.enable');
  return codes;
}

async function confirmBothFactors(person: Person, { password, code }: Proof): Promise<UserRow> {
  if (!person.hasSecondFactor) throw new HubError(409, 'You have no second factor.');
  const user = await confirmPassword(person, password);
  await spendCode(user, code, 400);
  return user;
}

export async function renewRecoveryCodes(person: Person, proof: Proof): Promise<string[]> {
  const { codes, hashes } = newRecoveryCodes();
  await save(person, await confirmBothFactors(person, proof), { recoveryHashes: hashes }, 'second_factor.renew');
  return codes;
}

export async function turnOff(person: Person, proof: Proof): Promise<void> {
  if (person.firmRequiresSecondFactor) throw new HubError(409, 'Your firm requires a second factor.');
  await save(person, await confirmBothFactors(person, proof), NO_SECOND_FACTOR, 'second_factor.disable');
}
