import { hash, verify } from '@node-rs/argon2';
import { dictionary } from '@zxcvbn-ts/language-common';
import { HubError } from '@/lib/contract/error';
import { keyedDigest } from './secret';

const COMMON = new Set(dictionary['passwords-common']);

/** The list leaves out repeats and runs along the keyboard, the digits or the alphabet. */
const RUNS = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'qwertzuiop', 'asdfghjkl'].flatMap(
  (run) => [run, [...run].reverse().join('')],
);
const REPEAT = /^(.{0,4})\1*$/s;

export function refuseCommonPassword(password: string, email: string): void {
  const plain = password.trim().toLowerCase();
  if (COMMON.has(plain) || REPEAT.test(plain) || RUNS.some((run) => run.includes(plain)) || plain === email) {
    throw new HubError(422, 'This password is too common or too easy to guess. Try a few unrelated words.');
  }
}

/** Argon2id with 19 MiB and two passes: the library's default, and OWASP's minimum. */
export const hashPassword = (password: string): Promise<string> => hash(password);

/** One salt for all registrations of an address, so one hash finds a password among however many there are. */
export const registrationHash = (email: string, password: string): Promise<string> =>
  hash(password, { salt: Buffer.from(keyedDigest('registration salt', email)).subarray(0, 22) });

/** As typed, else trimmed: a pasted password often brings a space along, but a chosen one may end in one. */
export const readingsOf = (typed: string): string[] => [...new Set([typed, typed.trim()])];

/** Takes as long without a hash as with one, so the time doesn't show whether an account exists. */
export async function isPassword(passwordHash: string | undefined, typed: string): Promise<boolean> {
  for (const password of readingsOf(typed)) {
    if (!passwordHash) await hashPassword(password);
    else if (await verify(passwordHash, password)) return true;
  }
  return false;
}
