import { z } from 'zod';
import { endpoint } from '../endpoint';
import { confirmation, typedCode, typedPassword } from './auth';

const tag = 'Second factor';

const secret = z.string().regex(/^[A-Z2-7]{32}$/, 'The secret must be the one that the hub made');
const code = typedCode.min(1, 'The code is required');

const appSecret = z.object({
  secret: secret.describe('In base 32, to type into an authenticator app'),
  uri: z.string().describe('The same as an `otpauth://` address'),
  qr_code: z.string().describe('That address as a picture, in a `data:` URL'),
});
export type AppSecret = z.output<typeof appSecret>;

export const newSecondFactorSecret = endpoint({
  method: 'POST',
  path: '/api/auth/second-factor/secret',
  tag,
  summary: 'Make a secret for an authenticator app',
  description: 'Changes nothing until the secret is sent back with a code.',
  access: 'session',
  answer: appSecret,
});

const recoveryCodes = z.object({ recovery_codes: z.array(z.string()).describe('Shown only here. Each works once') });

const enrolment = z.object({
  password: typedPassword,
  secret,
  code: code.describe('From the app that was given `secret`'),
  current_code: typedCode.optional().describe('To replace a second factor: one of its codes, or a recovery code'),
});
export type Enrolment = z.output<typeof enrolment>;

export const setSecondFactor = endpoint({
  method: 'PUT',
  path: '/api/auth/second-factor',
  tag,
  summary: 'Turn your second factor on, or move it to another app',
  description: 'Ends your other sessions.',
  access: 'session',
  body: enrolment,
  answer: recoveryCodes,
});

const proof = z.object({ password: typedPassword, code: code.describe("The app's code, or a recovery code") });
export type Proof = z.output<typeof proof>;

export const replaceRecoveryCodes = endpoint({
  method: 'POST',
  path: '/api/auth/second-factor/recovery-codes',
  tag,
  summary: 'Replace your recovery codes',
  description: 'Ends your other sessions.',
  access: 'person',
  body: proof,
  answer: recoveryCodes,
});

export const turnOffSecondFactor = endpoint({
  method: 'POST',
  path: '/api/auth/second-factor/turn-off',
  tag,
  summary: 'Turn your second factor off',
  description: 'Ends your other sessions. 409 if your firm requires one.',
  access: 'person',
  body: proof,
  answer: confirmation,
});

export const requireSecondFactor = endpoint({
  method: 'PUT',
  path: '/api/firms/my-firm/second-factor',
  tag,
  summary: 'Require a second factor of everyone in your firm, or stop requiring it',
  description:
    'Users without one then get 403 until they have set it up. API keys are unaffected. 409 if you have none.',
  access: 'admin',
  body: z.object({ required: z.boolean() }),
  answer: confirmation,
});

export const resetSecondFactor = endpoint({
  method: 'DELETE',
  path: '/api/firms/my-firm/users/{id}/second-factor',
  tag,
  summary: "Reset a colleague's second factor",
  description: 'Ends their sessions. They log in with their password alone, and can set up a new one.',
  access: 'admin',
  params: z.object({ id: z.uuid() }),
  answer: confirmation,
});
