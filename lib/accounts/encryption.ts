import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { keyedDigest } from './secret';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const keyFor = (owner: string): Buffer => Buffer.from(keyedDigest('encryption', owner), 'base64url');

/**
 * Encrypts a secret that the hub must be able to read again, under a key made from AUTH_SECRET. `owner` says whose
 * secret it is and what for, such as `second factor <user id>`, so that it cannot be copied into another row.
 */
export function encrypt(owner: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(owner), nonce);
  const body = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, body, cipher.getAuthTag()]).toString('base64url');
}

/** Null if it was changed, belongs to another owner, or was encrypted under another AUTH_SECRET. */
export function decrypt(owner: string, encrypted: string): string | null {
  const [key, bytes] = [keyFor(owner), Buffer.from(encrypted, 'base64url')];
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return null;
  }
}
