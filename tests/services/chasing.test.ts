import { expect, it, vi } from 'vitest';
import { limitChases } from '@/lib/accounts/rate-limits';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { getChasing, previewChase, sendChase, setAgeLimit } from '@/lib/contract/endpoints/chasing';
import { closeFund } from '@/lib/contract/endpoints/funds';
import { getRequestSheet } from '@/lib/contract/endpoints/gaps';
import { getChanges } from '@/lib/contract/endpoints/imports';
import { saveSender } from '@/lib/contract/endpoints/senders';
import { putUniverse, putUniverseRow } from '@/lib/contract/endpoints/universe';
import { isOverdue } from '@/lib/universe/chasing';
import { monthsBefore } from '@/lib/universe/owed';
import { useAccounts } from '../accounts/steps';
import { answered, dayAt, emtOf } from '../support/emt-file';
import { newEmail } from '../support/firms';
import { mailsTo } from '../support/outbox';
import { A, B, C, EMT, hubFirm } from './firm';

useAccounts();

const [ABSENT, OTHERS] = ['LU9200001014', 'LU9200001022'];
const LARCH = { sender: 'Larch', data_type: 'emt_data' };

/** Larch owes a current, a faulty, a stale and an absent ISIN. Tern owes an absent one. */
async function distributor() {
  const firm = await hubFirm();
  const rows = [...[A, B, C, ABSENT].map((isin) => ({ isin, sender: 'Larch' })), { isin: OTHERS, sender: 'Tern AM' }];
  await firm.call(putUniverse, { body: { rows } });
  await firm.upload(emtOf({ [A]: {}, [B]: { '07100': '' }, [C]: { '07160': dayAt(-500), '07130': '0.003' } }), {
    sender: 'Larch',
  });
  const email = newEmail();
  await firm.call(saveSender, { body: { sender: 'Larch', contacts: [{ email }, { email: 'desk@example.com' }] } });
  const chasing = async () => (await firm.call(getChasing, { query: { data_type: 'emt_data' } })).rows;
  return { firm, email, chasing };
}

it("a chase asks for just its sender's ISINs, and the answer closes the gaps", async () => {
  const { firm, email, chasing } = await distributor();
  await firm.call(saveSender, { body: { sender: 'Tern AM', frequency: 'monthly' } });
  expect(await chasing()).toMatchObject([
    { sender: 'Larch', isins: 4, absent: 1, faulty: 1, stale: 1, current: 1, overdue: false, last_chased: null },
    { sender: 'Tern AM', absent: 1, last_file: null, overdue: true },
  ]);

  const { digest, text } = await firm.call(previewChase, { body: LARCH });
  expect(mailsTo(email)).toEqual([]);
  await firm.call(sendChase, { body: { ...LARCH, expected: digest } });
  const [mail] = mailsTo(email);
  expect(mail).toMatchObject({ text, cc: ['desk@example.com'], replyTo: firm.admin.email });
  expect(mail.subject).toContain(firm.admin.firmName);
  const sheet = answered(mail.attachments[0].content);
  expect(sheet.isins).toEqual([C, B, ABSENT]);
  expect(text + sheet.text).not.toMatch(new RegExp(`${OTHERS}|Tern AM|${A}`));

  const [result] = (await firm.uploadAll({ 'answer.xlsx': sheet.buffer })).file_results;
  expect(result.counts).toMatchObject({ isins: 3, rejected_rows: 0 });
  expect((await firm.onImport(getChanges, result.import_id)).missing).toBeNull();
  await firm.onImport(rerunImport, result.import_id);
  expect((await chasing())[1]).toMatchObject({ sender: 'Larch', current: 4, last_chased: { by: firm.admin.email } });
  expect(await firm.row('emt', C)).toMatchObject({
    [EMT.transaction]: '0.001',
    '07160_Ex_Ante_Costs_Reference_Date': dayAt(-1),
  });
  expect((await firm.attempt(sendChase, { body: LARCH })).status).toBe(422);
});

it('a request sheet for chosen ISINs asks for an absent one only if it is in the universe', async () => {
  const { firm } = await distributor();
  const { bytes } = await firm.attempt(getRequestSheet, {
    body: { data_type: 'emt_data', isins: [A, ABSENT, 'LU9100000017'] },
  });
  expect(answered(bytes.toString('base64')).isins).toEqual([ABSENT]);
});

it('the counts follow the age limit, a closure and the universe, and an outdated preview is not sent', async () => {
  const { firm, email, chasing } = await distributor();
  const { digest } = await firm.call(previewChase, { body: LARCH });
  await chasing();
  await firm.call(setAgeLimit, { body: { age_limit_months: 24 } });
  expect((await chasing())[0]).toMatchObject({ stale: 0, faulty: 1 });
  await firm.call(closeFund, { params: { isin: B }, body: { closed_from: dayAt(-1) } });
  expect((await chasing())[0]).toMatchObject({ isins: 3, faulty: 0 });
  await firm.call(putUniverseRow, { params: { isin: OTHERS }, body: { sender: 'Larch' } });
  expect(await chasing()).toMatchObject([{ absent: 2 }]);

  expect((await firm.attempt(sendChase, { body: { ...LARCH, expected: digest } })).status).toBe(409);
  expect(mailsTo(email)).toEqual([]);
});

it('an address gets at most five chases an hour from one firm', async () => {
  const { firm, email } = await distributor();
  vi.stubEnv('RATE_LIMITS', 'on');
  for (let sent = 0; sent < 5; sent++) await limitChases(firm.admin, [email]);
  expect((await firm.attempt(sendChase, { body: LARCH })).status).toBe(429);
  expect(mailsTo(email)).toEqual([]);
  vi.unstubAllEnvs();
});

it('a sender is overdue after its interval, and never without a frequency', () => {
  const [last, at] = [new Date('2026-01-05'), (day: string) => new Date(day)];
  expect(['2026-02-05', '2026-02-06'].map((day) => isOverdue('monthly', last, at(day)))).toEqual([false, true]);
  expect(isOverdue(null, undefined, last)).toBe(false);
  expect([monthsBefore('2026-03-31', 1), monthsBefore('2026-01-15', 13)]).toEqual(['2026-02-28', '2024-12-15']);
});
