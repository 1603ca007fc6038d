import { eq } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { emtCsv, isinOf } from '@/bench/emt-file';
import { database, lockingFirm } from '@/db/database';
import { contributions, draftRecords, drafts, funds, records } from '@/db/schema/hub';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import { listImports, undoImport } from '@/lib/contract/endpoints/imports';
import { cancelJob } from '@/lib/contract/endpoints/jobs';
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
    [funds, records, contributions, drafts, draftRecords].map((table) =>
      db.$count(table, eq(table.firmId, admin.firmId)),
    ),
  );
}

/** Uploads a large second month, and does this between two of its short transactions. */
async function duringSecondMonth(meanwhile: (firm: HubFirm, jobId: string) => Promise<unknown>) {
  const firm = await hubFirm();
  await firm.upload(emtCsv(FIRST));
  const before = await holdings(firm);
  const { begin } = Draft;
  let done: Promise<unknown> | undefined;
  Draft.begin = async (...asked) => {
    const draft = await begin(...asked);
    const { save } = draft;
    return Object.assign(draft, {
      async save(updates) {
        await save(updates);
        done ??= meanwhile(firm, job.id);
        await done;
      },
    });
  };
  onTestFinished(() => void Object.assign(Draft, { begin }));
  const files = [{ name: 'second.csv', read: async () => emtCsv(LARGE, 1) }];
  const job = await queueUpload(firm.admin, { dataType: 'detect', files, fields: {} });
  await workOnJobs();
  return { firm, before, seen: await done };
}

it('a large import shows nothing until it shows all, and its undo restores what was', async () => {
  const { firm, before, seen } = await duringSecondMonth(async (it) => [await holdings(it), (await rowCounts(it))[0]]);
  expect(seen).toEqual([before, expect.toSatisfy((stored: number) => stored > FIRST)]);
  const after = await holdings(firm);
  expect([after.rows.length, after.found.total]).toEqual([LARGE, LARGE]);
  expect(after.rows).not.toContainEqual(before.rows[0]);
  expect(await rowCounts(firm)).toEqual([LARGE, LARGE, FIRST + LARGE, 0, 0]);

  await firm.onImport(undoImport, (await firm.call(listImports)).rows[0].id);
  expect(await holdings(firm)).toEqual(before);
  expect(await rowCounts(firm)).toEqual([FIRST, FIRST, FIRST, 0, 0]);
});

it('a large import that is cancelled half way leaves no row behind', async () => {
  const { firm, before } = await duringSecondMonth((it, id) => it.onImport(cancelJob, id));
  expect(await holdings(firm)).toEqual(before);
  expect(await rowCounts(firm)).toEqual([FIRST, FIRST, FIRST, 0, 0]);
});

it('an edit that another server saves during a large import is not lost', async () => {
  const edit = settledEdit(fieldOf('emt', '00004'), 'desk@example.com');
  const { firm } = await duringSecondMonth(({ admin }) =>
    lockingFirm(admin.firmId, (tx) => saveEdits(tx, admin, [{ isin: isinOf(0), edit }], 'Elsewhere')),
  );
  const rows = await firm.exported('emt');
  expect(Object.values(rows.find((row) => row[EMT.isin] === isinOf(0)) ?? {})).toContain('desk@example.com');
  expect(await rowCounts(firm)).toEqual([LARGE, LARGE, FIRST + LARGE + 1, 0, 0]);
});
