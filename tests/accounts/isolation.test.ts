import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { database, inFirm, selectRows } from '@/db/database';
import {
  activity,
  apiKeys,
  invitations,
  links,
  rateLimits,
  registrations,
  sessions,
  users,
} from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import { logActivity } from '@/lib/accounts/activity';
import { createApiKey } from '@/lib/accounts/api-keys';
import { newEmail, newFirm } from '../support/firms';
import { invite, useAccounts } from './steps';

useAccounts();

async function busyFirm() {
  const admin = await newFirm();
  await invite(admin, newEmail());
  await createApiKey(admin, 'Nightly');
  return admin;
}

const refusal = (message: RegExp) => ({ cause: { message: expect.stringMatching(message) } });

it("a query without the firm filter returns no other firm's rows", async () => {
  const [own, other] = [await busyFirm(), await busyFirm()];
  for (const table of [users, sessions, invitations, apiKeys, activity]) {
    const everyones = await (await database()).selectDistinct({ firmId: table.firmId }).from(table);
    expect(everyones).toContainEqual({ firmId: other.firmId });
    const seen = await inFirm(own.firmId, (tx) => tx.selectDistinct({ firmId: table.firmId }).from(table));
    expect(seen).toEqual([{ firmId: own.firmId }]);
  }
  expect(await inFirm(own.firmId, (tx) => tx.select({ id: firms.id }).from(firms))).toEqual([{ id: own.firmId }]);
});

it("a write without the firm filter touches no other firm's rows, and none can be made for one", async () => {
  const [own, other] = [await busyFirm(), await busyFirm()];
  expect(await inFirm(own.firmId, (tx) => tx.delete(apiKeys).returning())).toMatchObject([{ firmId: own.firmId }]);
  await expect(inFirm(own.firmId, (tx) => logActivity(tx, other, 'edit', {}))).rejects.toMatchObject(
    refusal(/row-level security/),
  );
});

it('the tables that belong to no firm are closed to the firm role', async () => {
  const { firmId } = await newFirm();
  for (const table of [registrations, links, rateLimits]) {
    await expect(inFirm(firmId, (tx) => tx.select().from(table))).rejects.toMatchObject(refusal(/permission denied/));
  }
});

it('every table has row-level security, for hosts that serve all tables over HTTP', async () => {
  const open = sql`select relname from pg_class
    where relnamespace = current_schema()::regnamespace and relkind in ('r', 'p') and not relrowsecurity`;
  expect(await selectRows(await database(), open)).toHaveLength(0);
});

it('every table is either confined to one firm or closed to the firm role', async () => {
  const tables = await selectRows<{ name: string; hasFirm: boolean; isConfined: boolean; isOpen: boolean }>(
    await database(),
    sql`select relname as name,
          exists (select from pg_attribute where attrelid = c.oid and attname = 'firm_id') as "hasFirm",
          relrowsecurity and array(select polname::text from pg_policy where polrelid = c.oid) = '{own_firm_only}' as "isConfined",
          has_table_privilege('hub_firm', c.oid, 'select, insert, update, delete') as "isOpen"
        from pg_class c where relnamespace = current_schema()::regnamespace and relkind in ('r', 'p', 'v', 'm')`,
  );
  expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(['users', 'imports', 'links']));
  expect(tables.filter(({ hasFirm, isOpen, isConfined }) => (hasFirm || isOpen) && !isConfined)).toEqual([]);
});
