import { createHash, randomBytes } from 'node:crypto';

export const API_KEY_PREFIX = 'hub_';

export const newToken = (): string => randomBytes(32).toString('hex');

/** What is stored in a token's place. 256 random bits need neither a salt nor a slow hash. */
export const tokenHash = (token: string): string => createHash('sha256').update(token).digest('hex');
