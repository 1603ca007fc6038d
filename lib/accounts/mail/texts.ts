import { settings } from '@/lib/runtime/settings';
import type { Person } from '../authorize';
import { lifetimeText } from '../lifetimes';
import type { Mail } from './types';

/** From APP_URL, never from a request's Host header, which a caller can forge. */
export const page = (path: string, token?: string): string =>
  settings().appUrl + path + (token ? `?token=${token}` : '');

/** For a name in a subject. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** In each mail the product's link comes before any text that a user chose. */
export const mail = (to: string, subject: string, ...paragraphs: string[]): Mail => ({
  to,
  subject,
  text: paragraphs.join('\n\n'),
});

export const verificationMail = (to: string, token: string, company: string): Mail =>
  mail(
    to,
    'Verify your email for Data Hub',
    `Open this link to verify your address. It works once, for ${lifetimeText('verify')}.`,
    page('/verify', token),
    `It creates the firm "${company}", with the password that was chosen when registering.`,
    'If you did not register, you can ignore this email, and you can still register yourself.',
  );

export const alreadyRegisteredMail = (to: string): Mail =>
  mail(
    to,
    'You already have a Data Hub account',
    'Someone asked to register or verify this address. It already has an account, which has not been changed.',
    `Log in: ${page('/login')}\nForgot your password? ${page('/forgot-password')}`,
    'If this was not you, you can ignore this email.',
  );

export const noAccountMail = (to: string): Mail =>
  mail(
    to,
    'No Data Hub account uses this address',
    'Someone asked for a link to be sent here, but this address has no account and no open registration.',
    `You may have used another address. If you were invited, open the link in the invitation. To register: ${page('/register')}`,
    'If this was not you, you can ignore this email.',
  );

export const deactivatedMail = (to: string): Mail =>
  mail(
    to,
    'Your Data Hub account is deactivated',
    'Someone asked to reset your password, but your account is deactivated. An admin of your firm can reactivate it.',
  );

export const resetMail = (to: string, token: string): Mail =>
  mail(
    to,
    'Reset your Data Hub password',
    `Open this link to choose a new password. It works once, for ${lifetimeText('reset')}.`,
    page('/reset-password', token),
    'If you did not ask for this, you can ignore this email. Your password stays as it is.',
  );

export const invitationMail = (to: string, token: string, inviter: Person): Mail =>
  mail(
    to,
    'You are invited to Data Hub',
    `Open this link to choose a password and activate your account. It works once, for ${lifetimeText('invitation')}.`,
    page('/accept-invitation', token),
    `You were invited by ${inviter.email} to join the firm "${inviter.firmName}".`,
    'If you do not know the sender, you can ignore this email.',
  );

export const cannotJoinMail = (to: string, inviter: Person): Mail =>
  mail(
    to,
    'You were invited to another firm on Data Hub',
    'Your address already has an account in a firm with data or other users, and an account belongs to one firm. Nothing has changed.',
    `To join the firm "${inviter.firmName}" as well, ask ${inviter.email} to invite another address of yours.`,
  );
