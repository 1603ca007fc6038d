import { eq } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { EMT_FIELDS, emtCsv, isinOf } from '@/bench/emt-file';
import { changeFirm, database, lockingFirm } from '@/db/database';
import { contributions, draftContributions, draftRecords, drafts, funds, records } from '@/db/schema/hub';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import { listImports, undoImport } from '@/lib/contract/endpoints/imports';
import { cancelJob } from '@/lib/contract/endpoints/jobs';
import { makeExport } from '@/lib/exports/make-export';
import { queueOnImport } from '@/lib/imports/open-import';
import { remapJob } from '@/lib/imports/remap';
import { eraseJob } from '@/lib/imports/undo';
import { queueUpload } from '@/lib/imports/upload';
import { workOnJobs } from '@/lib/jobs/local';
import { saveEdits, settledEdit } from '@/lib/share-classes/edits';
import { fieldOf } from '@/lib/standards/fields';
import { Draft } from '@/lib/store/draft';
import { useDatabase } from '../support/database';
import { EMT, type HubFirm, hubFirm } from './firm';

useDatabase();

const [FIRST, LARGE] = [30, 520];

const holdings = async (firm: HubFirm) => ({
  rows: (await firm.exported('emt')).map((row) => ({ ...row, '00005_File_Generation_Date_And_Time': '' })),
  found: await firm.call(getCoverage, { query: { search: 'LU9' } }),
  imports: (await firm.call(listImports)).rows.filter(({ status }) => status === 'applied').length,
});

async function rowCounts({ admin }: HubFirm) {
  const db = await database();
  return Promise.all(
    [funds, records, contributions, drafts, draftRecords, draftContributions].map((table) =>
      db.$count(table, eq(table.firmId, admin.firmId)),
    ),
  );
}

/** Does this between two of the next draft's short transactions, and gives what it gave. */
function duringNextDraft<T>(meanwhile: () => Promise<T>) {
  const { begin } = Draft;
  let done: Promise<T> | undefined;
  Draft.begin = async (...asked) => {
    Draft.begin = begin;
    const draft = await begin(...asked);
    const { save } = draft;
    return Object.assign(draft, {
      async save(updates) {
        await save(updates);
        done ??= meanwhile();
        await done;
      },
    });
  };
  onTestFinished(() => void Object.assign(Draft, { begin }));
  return () => done;
}

async function duringSecondMonth(meanwhile: (firm: HubFirm, jobId: string) => Promise<unknown>) {
  const firm = await hubFirm();
  await firm.upload(emtCsv(FIRST));
  const before = await holdings(firm);
  const seen = duringNextDraft(() => meanwhile(firm, job.id));
  const files = [{ name: 'second.csv', read: async () => emtCsv(LARGE, 1) }];
  const job = await queueUpload(firm.admin, { dataType: 'detect', files, fields: {} });
  await workOnJobs();
  return { firm, before, seen: await seen() };
}

it('a large import shows nothing until it shows all, and its undo restores what was', async () => {
  const { firm, before, seen } = await duringSecondMonth(async (it) => [await holdings(it), (await rowCounts(it))[0]]);
  expect(seen).toEqual([before, expect.toSatisfy((stored: number) => stored > FIRST)]);
  const after = await holdings(firm);
  expect([after.rows.length, after.found.total]).toEqual([LARGE, LARGE]);
  expect(after.rows).not.toContainEqual(before.rows[0]);
  expect(await rowCounts(firm)).toEqual([LARGE, LARGE, FIRST + LARGE, 0, 0, 0]);

  await firm.onImport(undoImport, (await firm.call(listImports)).rows[0].id);
  expect(await holdings(firm)).toEqual(before);
  expect(await rowCounts(firm)).toEqual([FIRST, FIRST, FIRST, 0, 0, 0]);
});

it('a large import that is cancelled half way leaves no row behind', async () => {
  const { firm, before } = await duringSecondMonth((it, id) => it.onImport(cancelJob, id));
  expect(await holdings(firm)).toEqual(before);
  expect(await rowCounts(firm)).toEqual([FIRST, FIRST, FIRST, 0, 0, 0]);
});

it('an edit that another server saves during a large import is not lost', async () => {
  const edit = settledEdit(fieldOf('emt', '00004'), 'desk@example.com');
  const { firm } = await duringSecondMonth(({ admin }) =>
    lockingFirm(admin.firmId, (tx) => saveEdits(tx, admin, [{ isin: isinOf(0), edit }], 'Elsewhere')),
  );
  const rows = await firm.exported('emt');
  expect(Object.values(rows.find((row) => row[EMT.isin] === isinOf(0)) ?? {})).toContain('desk@example.com');
  expect(await rowCounts(firm)).toEqual([LARGE, LARGE, FIRST + LARGE + 1, 0, 0, 0]);
});

describe.each([
  ['remap', remapJob, { edit: { data_type: 'emt_data', original_field: EMT_FIELDS[3].code, mapped_field: null } }],
  ['erasure', eraseJob, {}],
])('the %s of a large import', (_name, kind, input) => {
  async function during(meanwhile: (firm: HubFirm, jobId: string) => Promise<unknown>) {
    const firm = await hubFirm();
    await firm.upload(emtCsv(FIRST));
    const [{ id }] = (await firm.call(listImports)).rows;
    await firm.upload(emtCsv(FIRST / 2, 1));
    const before = { ...(await holdings(firm)), counts: await rowCounts(firm) };
    const seen = duringNextDraft(() => meanwhile(firm, job.id));
    const job = await queueOnImport(firm.admin, kind, { id, ...input });
    await workOnJobs();
    return { before, seen: await seen(), after: { ...(await holdings(firm)), counts: await rowCounts(firm) } };
  }

  it('lets users read meanwhile, and shows nothing until it shows all', async () => {
    const { before, seen, after } = await during(holdings);
    expect(before).toMatchObject(seen);
    expect(after.rows).not.toEqual(before.rows);
    expect(after.counts.slice(3)).toEqual([0, 0, 0]);
  });

  it('changes nothing if it is cancelled half way', async () => {
    const { before, seen, after } = await during((firm, id) => firm.onImport(cancelJob, id));
    expect(seen).toMatchObject({ status: 'cancelled' });
    expect(after).toEqual(before);
  });
});

it('an export holds up nobody, and has one state of the data although an edit comes meanwhile', async () => {
  const [firm, other] = [await hubFirm(), await hubFirm()];
  await firm.upload(emtCsv(FIRST));
  const { admin } = firm;
  const edit = settledEdit(fieldOf('emt', '00004'), 'desk@example.com');
  const pieces: Uint8Array[] = [];
  let editing: Promise<unknown> | undefined;
  const request = { standard: 'emt', format: 'csv', delimiter: 'comma', scope: 'with_data' };
  await makeExport(admin.firmId, request, async (bytes) => {
    pieces.push(bytes);
    editing ??= changeFirm(admin.firmId, (tx) => saveEdits(tx, admin, [{ isin: isinOf(0), edit }], 'Meanwhile'));
    expect((await other.call(getCoverage)).total + (await firm.call(getCoverage)).total).toBe(FIRST);
  });
  await editing;
  expect(String(Buffer.concat(pieces))).toContain(isinOf(0));
  expect(String(Buffer.concat(pieces))).not.toContain('desk@');
  expect(JSON.stringify(await firm.exported('emt'))).toContain('desk@');
});
