import { z } from 'zod';
import { ACTIVITY_LABELS, type ActivityAction } from '../activity-actions';
import { endpoint } from '../endpoint';
import { confirmation, emailAddress, linkToken, newPassword, oneLine, user } from './auth';

const tag = 'Firm';
const byId = z.object({ id: z.uuid() });
const grantableRole = z.enum(['user', 'firm_admin'], { error: 'The role must be user or firm_admin' });

export const myFirm = endpoint({
  method: 'GET',
  path: '/api/firms/my-firm',
  tag,
  summary: 'Your firm',
  access: 'admin',
  answer: z.object({ id: z.uuid(), name: z.string() }),
});

export const firmUsers = endpoint({
  method: 'GET',
  path: '/api/firms/my-firm/users',
  tag,
  summary: 'The users of your firm',
  access: 'admin',
  answer: z.array(user),
});

const userChange = z
  .object({ role: grantableRole.optional(), is_active: z.boolean().optional() })
  .refine((change) => change.role !== undefined || change.is_active !== undefined, 'Give role, is_active or both');
export type UserChange = z.output<typeof userChange>;

export const changeUser = endpoint({
  method: 'PATCH',
  path: '/api/firms/my-firm/users/{id}',
  tag,
  summary: 'Change the role of a user, or deactivate or reactivate them',
  description:
    'Deactivation ends their sessions. Whoever stops being an active admin loses the API keys and open invitations that they made. A change that would leave no active admin is 409.',
  access: 'admin',
  params: byId,
  body: userChange,
  answer: user,
});

const invitee = z.object({
  email: emailAddress,
  first_name: oneLine('First name').default(''),
  last_name: oneLine('Last name').default(''),
  role: grantableRole.default('user'),
});
export type Invitee = z.output<typeof invitee>;

export const inviteUser = endpoint({
  method: 'POST',
  path: '/api/firms/invite-user',
  tag,
  summary: 'Invite a colleague',
  description: 'Replaces an open invitation to that address. If the mail fails (502), the invitation can be resent.',
  access: 'admin',
  query: invitee,
  answer: confirmation,
});

export const acceptInvitation = endpoint({
  method: 'POST',
  path: '/api/firms/accept-invitation',
  tag,
  summary: 'Join a firm with the mailed token',
  access: 'public',
  body: z.object({ token: linkToken, password: newPassword }),
  answer: confirmation,
});

const invitation = user
  .pick({ id: true, email: true, first_name: true, last_name: true })
  .extend({ role: grantableRole, status: z.enum(['pending', 'expired', 'not_sent']), expires_at: z.iso.datetime() })
  .meta({ id: 'Invitation' });
export type Invitation = z.output<typeof invitation>;

export const firmInvitations = endpoint({
  method: 'GET',
  path: '/api/firms/my-firm/invitations',
  tag,
  summary: 'Invitations that have not been accepted',
  access: 'admin',
  answer: z.array(invitation),
});

export const resendInvitation = endpoint({
  method: 'POST',
  path: '/api/firms/my-firm/invitations/{id}/resend',
  tag,
  summary: 'Mail an invitation again, with a new link',
  access: 'admin',
  params: byId,
  answer: confirmation,
});

export const revokeInvitation = endpoint({
  method: 'DELETE',
  path: '/api/firms/my-firm/invitations/{id}',
  tag,
  summary: 'Revoke an invitation',
  access: 'admin',
  params: byId,
  answer: confirmation,
});

const apiKey = z
  .object({
    id: z.uuid(),
    name: z.string(),
    last_four: z.string(),
    created_by: z.string(),
    created_at: z.iso.datetime(),
    last_used_at: z.iso.datetime().nullable(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.output<typeof apiKey>;

export const firmKeys = endpoint({
  method: 'GET',
  path: '/api/firms/my-firm/api-keys',
  tag,
  summary: 'The API keys of your firm',
  access: 'admin',
  answer: z.array(apiKey),
});

const newApiKey = z.object({ id: z.uuid(), name: z.string(), key: z.string() });
export type NewApiKey = z.output<typeof newApiKey>;

export const createKey = endpoint({
  method: 'POST',
  path: '/api/firms/my-firm/api-keys',
  tag,
  summary: 'Create an API key',
  description: 'The key is shown only in this answer. It is a bearer token for fund data, not for administration.',
  access: 'admin',
  body: z.object({ name: oneLine('Key name').min(1, 'Key name is required') }),
  answer: newApiKey,
});

export const revokeKey = endpoint({
  method: 'DELETE',
  path: '/api/firms/my-firm/api-keys/{id}',
  tag,
  summary: 'Revoke an API key',
  access: 'admin',
  params: byId,
  answer: confirmation,
});

const activityEntry = z
  .object({
    id: z.number(),
    at: z.iso.datetime(),
    who: z.string(),
    action: z.enum(Object.keys(ACTIVITY_LABELS) as ActivityAction[]),
    detail: z.record(z.string(), z.union([z.string(), z.number()])),
  })
  .meta({ id: 'ActivityEntry' });
export type ActivityEntry = z.output<typeof activityEntry>;

const activityPage = z.object({ rows: z.array(activityEntry), total: z.number() });
export type ActivityPage = z.output<typeof activityPage>;

export const firmActivity = endpoint({
  method: 'GET',
  path: '/api/firms/my-firm/activity',
  tag,
  summary: 'The activity log, newest first',
  access: 'admin',
  query: z.object({
    limit: z.coerce.number().int().min(1).max(500).default(50),
    offset: z.coerce.number().int().min(0).default(0),
  }),
  answer: activityPage,
});

const modelStatus = z.object({ name: z.string().nullable().describe('Null without a model'), is_unknown: z.boolean() });
export type ModelStatus = z.output<typeof modelStatus>;

export const getModelStatus = endpoint({
  method: 'GET',
  path: '/api/model',
  tag,
  summary: "The hub's AI model, and whether its service has said that it does not know it",
  access: 'admin',
  answer: modelStatus,
});
