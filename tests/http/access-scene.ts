import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { inFirm } from '@/db/database';
import { createApiKey } from '@/lib/accounts/api-keys';
import type { Endpoint } from '@/lib/contract/endpoint';
import { firmInvitations, inviteUser } from '@/lib/contract/endpoints/firms';
import { listSavedMappings, updateMapping } from '@/lib/contract/endpoints/mappings';
import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { findImport } from '@/lib/imports/stored-import';
import { isIsin } from '@/lib/standards/identifiers';
import { newEmail, newFirm, newUser } from '../support/firms';
import { type RouteInput, send } from '../support/routes';

export const ISIN = 'LU9000000018';
/** In the name of everything that the first firm has, so that a leak shows in any answer. */
export const MARK = 'Hornbeam';

let serial = 100;

export function newIsin() {
  const stem = `IE900000${serial++}`;
  return [...'0123456789'].map((digit) => stem + digit).find(isIsin) as string;
}

export function fileOf(text: BlobPart, name = 'funds.csv'): RouteInput {
  const body = new FormData();
  body.append('files', new Blob([text]), name);
  body.append('sender', name);
  return { params: { dataType: 'detect' }, body };
}

/** The firm whose things the table's rows address. Each `new…` makes one more, for a call that uses it up. */
export async function firstFirm() {
  const admin = await newFirm(`${MARK} Capital`);

  async function asAdmin(endpoint: Endpoint, input: RouteInput = {}) {
    const { status, data } = await send(endpoint, { ...input, token: admin.token });
    expect(status, data.detail).toBe(200);
    return data;
  }

  /** The list lacks the fund group name, so there is a gap to list and to fix. */
  async function newImport(isin = ISIN): Promise<string> {
    const list = `isin,fund_name,fund_domicile,fund_currency,${MARK} note\n${isin},${MARK} Equity,LU,EUR,${randomUUID()}\n`;
    return (await asAdmin(uploadFiles, fileOf(list, `${MARK}.csv`))).file_results[0].import_id;
  }

  async function newMapping(): Promise<string> {
    await asAdmin(updateMapping, {
      body: { data_type: 'static_data', original_field: `${MARK} note`, mapped_field: null },
    });
    return (await asAdmin(listSavedMappings)).rows[0].id;
  }

  async function newInvitation(): Promise<string> {
    await asAdmin(inviteUser, { query: { email: newEmail(), last_name: MARK } });
    return (await asAdmin(firmInvitations)).at(-1).id;
  }

  const newKey = () => createApiKey(admin, `${MARK} ${randomUUID()}`);
  const newMember = async () => (await newUser(admin.firmId)).userId;

  const importId = await newImport();
  await newMapping();
  await newInvitation();
  const { uploadId } = await inFirm(admin.firmId, (tx) => findImport(tx, admin.firmId, importId));
  return { admin, importId, uploadId, asAdmin, newImport, newMapping, newInvitation, newKey, newMember };
}

export type Scene = Awaited<ReturnType<typeof firstFirm>>;
