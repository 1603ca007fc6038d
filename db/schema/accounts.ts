import {
  bigint,
  bigserial,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { createdAt, firmId, ownFirmOnly } from './firms';

const id = () => uuid('id').primaryKey().defaultRandom();
const expiresAt = () => timestamp('expires_at', { withTimezone: true }).notNull();
const names = () => ({ firstName: text('first_name').notNull(), lastName: text('last_name').notNull() });

/** A row exists only for an address that its owner has proved. Until then there are only `registrations`. */
export const users = pgTable(
  'users',
  {
    id: id(),
    firmId: firmId(),
    email: text('email').notNull().unique(),
    ...names(),
    passwordHash: text('password_hash').notNull(),
    role: text('role', { enum: ['user', 'firm_admin', 'super_admin'] }).notNull(),
    isActive: boolean('is_active').notNull().default(true),
    /** The authenticator app's secret, encrypted. Null without a second factor. */
    totpSecret: text('totp_secret'),
    /** The 30-second step of the last code that was accepted. No code of it, or of an earlier one, works again. */
    totpStep: integer('totp_step').notNull().default(0),
    /** Of the recovery codes that are still unused. */
    recoveryHashes: text('recovery_hashes').array().notNull().default([]),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.firmId), ownFirmOnly()],
);

const userId = (column: string) =>
  uuid(column)
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  { id: id(), firmId: firmId(), userId: userId('user_id'), expiresAt: expiresAt() },
  (table) => [index().on(table.userId), index().on(table.expiresAt), ownFirmOnly()],
);

/** A claim to an address, which anyone can make. So one address can have several, one for each password. */
export const registrations = pgTable(
  'registrations',
  {
    id: id(),
    email: text('email').notNull(),
    ...names(),
    company: text('company').notNull(),
    passwordHash: text('password_hash').notNull(),
    createdAt: createdAt(),
    expiresAt: expiresAt(),
  },
  (table) => [unique().on(table.email, table.passwordHash)],
).enableRLS();

/** The links mailed to verify an address or to reset its password. */
export const links = pgTable(
  'links',
  {
    tokenHash: text('token_hash').primaryKey(),
    purpose: text('purpose', { enum: ['verify', 'reset'] }).notNull(),
    email: text('email').notNull(),
    registrationId: uuid('registration_id').references(() => registrations.id, { onDelete: 'cascade' }),
    expiresAt: expiresAt(),
  },
  (table) => [index().on(table.email)],
).enableRLS();

export const invitations = pgTable(
  'invitations',
  {
    id: id(),
    firmId: firmId(),
    email: text('email').notNull(),
    ...names(),
    role: text('role', { enum: ['user', 'firm_admin'] }).notNull(),
    tokenHash: text('token_hash').notNull().unique(),
    invitedBy: userId('invited_by'),
    isMailed: boolean('is_mailed').notNull().default(false),
    createdAt: createdAt(),
    expiresAt: expiresAt(),
  },
  (table) => [unique().on(table.firmId, table.email), ownFirmOnly()],
);

export const apiKeys = pgTable(
  'api_keys',
  {
    id: id(),
    firmId: firmId(),
    name: text('name').notNull(),
    keyHash: text('key_hash').notNull().unique(),
    lastFour: text('last_four').notNull(),
    createdBy: userId('created_by'),
    createdAt: createdAt(),
    lastUsedAt: timestamp('last_used_at', { withTimezone: true }),
  },
  (table) => [unique().on(table.firmId, table.name), ownFirmOnly()],
);

export const activity = pgTable(
  'activity',
  {
    id: bigserial('id', { mode: 'number' }).primaryKey(),
    firmId: firmId(),
    who: text('who').notNull(),
    action: text('action').notNull(),
    detail: jsonb('detail').$type<Record<string, string | number>>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.firmId, table.id), ownFirmOnly()],
);

/** The columns, and their order, are those that rate-limiter-flexible writes. `expire` is in epoch milliseconds. */
export const rateLimits = pgTable('rate_limits', {
  key: text('key').primaryKey(),
  points: integer('points').notNull().default(0),
  expire: bigint('expire', { mode: 'number' }),
}).enableRLS();
