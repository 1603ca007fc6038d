import { z } from 'zod';
import { endpoint } from '../endpoint';

const tag = 'Accounts';

const required = (label: string): z.ZodString => z.string({ error: `${label} is required` });

/** One line of text: names go into mails, where a line break could pass for the product's own words. */
export const oneLine = (label: string): z.ZodString =>
  required(label)
    .overwrite((text) => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim())
    .max(200, `${label} must be at most 200 characters long`);

export const emailAddress = required('Email')
  .trim()
  .toLowerCase()
  .min(1, { error: 'Email is required', abort: true })
  .max(254, { error: 'Email must be at most 254 characters long', abort: true })
  .regex(z.regexes.html5Email, 'Enter a valid email address');

export const typedPassword = required('Password').max(1024, 'Password must be at most 1,024 characters long');

export const newPassword = typedPassword.min(8, 'Password must be at least 8 characters long');

export const typedCode = required('The code').trim().max(100, 'The code is too long');

/** The whole `detail` of a login that had the right password but no code. */
export const CODE_NEEDED = 'Enter the code from your authenticator app, or a recovery code.';

export const linkToken = required('The token').trim();

export const confirmation = z.object({ success: z.boolean(), message: z.string() }).meta({ id: 'Confirmation' });

export const user = z
  .object({
    id: z.uuid(),
    email: z.string(),
    first_name: z.string(),
    last_name: z.string(),
    role: z.enum(['user', 'firm_admin', 'super_admin']),
    is_active: z.boolean(),
    has_second_factor: z.boolean(),
  })
  .meta({ id: 'User' });
export type User = z.output<typeof user>;

const currentUser = user
  .extend({
    firm_name: z.string(),
    second_factor_required: z.boolean().describe('By the firm'),
    recovery_codes_left: z.number(),
  })
  .meta({ id: 'CurrentUser' });
export type CurrentUser = z.output<typeof currentUser>;

const registration = z
  .object({
    first_name: oneLine('First name').min(1, 'First name is required'),
    last_name: oneLine('Last name').min(1, 'Last name is required'),
    company: oneLine('Company').min(1, 'Company is required'),
    email: emailAddress,
    password: newPassword,
    confirm_password: z.string().optional(),
  })
  .refine(({ password, confirm_password = password }) => password === confirm_password, {
    error: 'Passwords do not match',
    path: ['confirm_password'],
  });
export type Registration = z.output<typeof registration>;

export const register = endpoint({
  method: 'POST',
  path: '/api/auth/register',
  tag,
  summary: 'Register a new firm and its first admin',
  description: 'Mails a verification link. The answer is the same whether or not the address has an account.',
  access: 'public',
  body: registration,
  answer: confirmation,
});

const verification = z.object({
  token: linkToken,
  ask_if_contested: z
    .boolean()
    .default(false)
    .describe('Answer 409 when the address was registered with several passwords and `password` picks none of them.'),
  ask_if_elsewhere: z
    .boolean()
    .default(false)
    .describe('Answer 409 unless `password`, or the cookie that registering set, shows that the caller registered.'),
  password: typedPassword.optional().describe('Picks the registration that was made with this password.'),
});
export type Verification = z.output<typeof verification>;

export const verifyEmail = endpoint({
  method: 'POST',
  path: '/api/auth/verify-email',
  tag,
  summary: 'Verify an address with the mailed token',
  access: 'public',
  body: verification,
  answer: confirmation,
});

export const resendVerification = endpoint({
  method: 'POST',
  path: '/api/auth/resend-verification',
  tag,
  summary: 'Mail a new verification link',
  access: 'public',
  body: z.object({ email: emailAddress }),
  answer: confirmation,
});

export const login = endpoint({
  method: 'POST',
  path: '/api/auth/login',
  tag,
  summary: 'Log in',
  description: 'Send the token as `Authorization: Bearer <access_token>`. Scripts are better served by an API key.',
  access: 'public',
  encoding: 'form',
  body: z.object({
    username: required('Email').trim().toLowerCase(),
    password: typedPassword,
    code: typedCode.optional().describe("For a user with a second factor: the app's code, or a recovery code"),
  }),
  answer: z.object({ access_token: z.string(), token_type: z.literal('bearer') }),
});

export const me = endpoint({
  method: 'GET',
  path: '/api/auth/me',
  tag,
  summary: 'The signed-in user',
  description: 'Also sets the cookie that pages read to the same token, so that the two stay in step.',
  access: 'session',
  answer: currentUser,
});

export const logout = endpoint({
  method: 'POST',
  path: '/api/auth/logout',
  tag,
  summary: 'End this session',
  access: 'session',
  answer: confirmation,
});

export const dropCookie = endpoint({
  method: 'DELETE',
  path: '/api/auth/cookie',
  tag,
  summary: 'Remove the session cookie of a browser that no longer has its token',
  access: 'public',
  answer: confirmation,
});

export const forgotPassword = endpoint({
  method: 'POST',
  path: '/api/auth/forgot-password',
  tag,
  summary: 'Mail a password reset link',
  description: 'The answer is the same whether or not the address has an account.',
  access: 'public',
  body: z.object({ email: emailAddress }),
  answer: confirmation,
});

export const resetPassword = endpoint({
  method: 'POST',
  path: '/api/auth/reset-password',
  tag,
  summary: 'Set a new password with the mailed token',
  description: 'Ends all sessions of the user.',
  access: 'public',
  body: z.object({ token: linkToken, new_password: newPassword }),
  answer: confirmation,
});

export const changePassword = endpoint({
  method: 'POST',
  path: '/api/auth/change-password',
  tag,
  summary: 'Change the password',
  description: 'Ends all other sessions of the user.',
  access: 'person',
  body: z.object({ current_password: typedPassword, new_password: newPassword }),
  answer: confirmation,
});
