import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, it, vi } from 'vitest';
import { database } from '@/db/database';
import { deliveryLinks, recipients } from '@/db/schema/deliveries';
import * as mail from '@/lib/accounts/mail/send';
import * as api from '@/lib/contract/endpoints/deliveries';
import { undoUpload } from '@/lib/contract/endpoints/documents';
import { removeFund } from '@/lib/contract/endpoints/funds';
import { eraseImport, undoImport } from '@/lib/contract/endpoints/imports';
import { createLayout, deleteLayout } from '@/lib/contract/endpoints/layouts';
import {
  deleteRecipient,
  getRecipientChanges,
  listRecipients,
  updateRecipient,
} from '@/lib/contract/endpoints/recipients';
import { queueScheduledDrafts } from '@/lib/deliveries/schedule';
import { workOnJobs } from '@/lib/jobs/local';
import { useDatabase } from '../support/database';
import { newEmail, newUser } from '../support/firms';
import { mailedToken, mailsTo } from '../support/outbox';
import { send } from '../support/routes';
import { firmWithRecipient } from './deliveries-scene';
import { dayFromToday, EMT, hubFirm } from './firm';

useDatabase();

it('a draft holds the Ready ISINs, and a colleague who is told of later changes approves it', async () => {
  const { firm, ready, draft, rows, setCosts, view } = await firmWithRecipient();
  const colleague = await hubFirm(await newUser(firm.admin.firmId));
  await setCosts(ready[0], '');
  const made = await draft();
  const params = { id: made.id };
  expect(made.left_out).toContainEqual(expect.objectContaining({ isin: ready[0], cause: 'not_ready' }));
  expect((await rows(made)).map((row) => row[EMT.isin])).toEqual(ready.slice(1));
  expect((await firm.attempt(api.approveDelivery, { params })).status).toBe(403);

  await firm.edit('static_data', ready[1], 'fund_name', 'Not in the EMT');
  expect((await view(made)).warnings).toEqual([]);
  await setCosts(ready[1], '0.0123');
  const refused = await colleague.attempt(api.approveDelivery, { params, body: { expected_warnings: [] } });
  expect([refused.status, refused.data.detail]).toEqual([409, expect.stringContaining('1 ISIN changed')]);
  expect(await colleague.call(api.approveDelivery, { params })).toMatchObject({
    approver: colleague.admin.email,
    warnings: [expect.any(String)],
  });
  expect((await colleague.attempt(api.approveDelivery, { params })).status).toBe(409);
});

it('a draft that is sent back reaches its author, and cannot be approved', async () => {
  const { firm, draft } = await firmWithRecipient();
  const colleague = await hubFirm(await newUser(firm.admin.firmId));
  const params = { id: (await draft()).id };
  await colleague.call(api.returnDelivery, { params, body: { comment: 'The fees are of last month' } });
  expect(mailsTo(firm.admin.email).at(-1)?.text).toContain('The fees are of last month');
  expect((await colleague.attempt(api.approveDelivery, { params })).status).toBe(409);
  await firm.call(api.deleteDelivery, { params });
});

it('a corrected value names who has the wrong one, and a dated change does not', async () => {
  const { firm, ready, params, draft, deliver, rows, setCosts } = await firmWithRecipient();
  const [wrong, changed] = ready;
  const first = await deliver();
  const toCorrect = async (isin: string) => (await firm.call(api.listFundDeliveries, { params: { isin } })).to_correct;
  const before = (await rows(first))[0][EMT.ongoing];
  await firm.edit('emt_data', wrong, '00030', 'Another name');
  await setCosts(wrong, '0.09');
  await setCosts(changed, '0.0123', { effective_from: dayFromToday(0) });
  expect(await toCorrect(changed)).toEqual([]);
  expect(await toCorrect(wrong)).toMatchObject([
    { id: first.id, wrong: expect.arrayContaining([expect.objectContaining({ before, after: '0.09' })]) },
  ]);
  expect((await firm.call(getRecipientChanges, { params })).changes).toEqual({
    added: 0,
    changed: 2,
    removed: 0,
    corrected: 1,
  });

  const request = { corrects: first.id, reason: 'A wrong fee', changes_only: true };
  const correction = await deliver(request);
  expect((await rows(correction)).map((row) => row[EMT.isin])).toEqual([wrong, changed]);
  const changes = (await firm.call(api.listDeliveryChanges, { params: { id: correction.id } })).rows;
  expect(changes.slice(0, 2)).toMatchObject([
    { isin: wrong, topic: 'fee', jump: true },
    { isin: changed, topic: 'fee' },
  ]);
  expect(await toCorrect(wrong)).toEqual([]);
  expect((await draft()).changes).toEqual({ added: 0, changed: 0, removed: 0 });

  // The value is as in the first delivery again, but the recipient has the correction's.
  await setCosts(wrong, before);
  await firm.edit('emt_data', wrong, '00030', (await rows(first))[0]['00030_Financial_Instrument_Name']);
  expect((await rows(await draft(request))).map((row) => row[EMT.isin])).toContain(wrong);
});

it('an approved delivery outlives the ISIN, the import and the recipient', async () => {
  const files = [
    { standard: 'emt', format: 'xlsx' },
    { standard: 'emt', format: 'csv' },
    { standard: 'emt', format: 'csv', delimiter: 'pipe' },
  ];
  const { firm, ready, importId, params, deliver, file } = await firmWithRecipient({ files });
  const sent = await deliver();
  expect(sent.files.map(({ name }) => name.replace(/\d{8}/, 'DAY'))).toEqual([
    'EMT_V4.2_DAY.xlsx',
    'EMT_V4.2_DAY.csv',
    'EMT_V4.2_DAY_2.csv',
  ]);
  expect((await firm.call(api.listDeliveries, { query: { import_id: importId } })).rows).toMatchObject([
    { id: sent.id },
  ]);
  await firm.call(removeFund, { params: { isin: ready[0] } });
  await firm.onImport(eraseImport, importId);
  await firm.call(deleteRecipient, { params });
  expect(
    createHash('sha256')
      .update((await file(sent)).bytes)
      .digest('hex'),
  ).toBe(sent.files[0].sha256);
  expect((await firm.attempt(api.deleteDelivery, { params: { id: sent.id } })).status).toBe(409);
  const told = await firm.call(api.getToldValues, { params: { isin: ready[0], id: sent.id } });
  expect(told.rows).toContainEqual(expect.objectContaining({ value: ready[0] }));
});

it("delivers the firm's own layout, and compares it in the standard's unit", async () => {
  const { firm, ready, body, params, deliver, rows, setCosts } = await firmWithRecipient();
  const columns = [
    { header: 'ISIN', from: 'isin' },
    { header: 'Costs', data_type: 'emt_data', field: EMT.ongoing },
    { header: 'Date', data_type: 'emt_data', field: '07160' },
  ];
  const { id: layout } = await firm.call(createLayout, {
    body: { name: '../Brook: fees', columns, rates: 'basis_points' },
  });
  await firm.call(updateRecipient, { params, body: { ...body, files: [{ layout, format: 'csv' }] } });
  await setCosts(ready[0], '0.015');
  const first = await deliver();
  expect(first.files[0].name).toMatch(/^_Brook_fees_\d{8}\.csv$/);
  await setCosts(ready[0], '0.016');
  const told = await firm.call(api.listFundDeliveries, { params: { isin: ready[0] } });
  expect(told.to_correct).toMatchObject([{ wrong: [{ before: '0.015', after: '0.016', is_rate: true }] }]);
  expect(await rows(await deliver({ changes_only: true }))).toMatchObject([{ ISIN: ready[0], Costs: '160' }]);
  expect((await firm.attempt(deleteLayout, { params: { id: layout } })).status).toBe(409);
});

it('a link logs each download, and shows nothing once it has expired or is revoked', async () => {
  const { firm, email, deliver, view } = await firmWithRecipient();
  const sent = await deliver();
  const params = { id: sent.id };
  const answers = (token: string) =>
    Promise.all([
      send(api.openLink, { query: { token } }),
      send(api.downloadByLink, { params: { index: '0' }, query: { token } }),
    ]);
  const refusals = async (token: string) => (await answers(token)).map(({ status, data }) => [status, data]);
  const first = mailedToken(email, '/download');
  const [page, file] = await answers(first);
  expect(page.data.files[0].sha256).toBe(createHash('sha256').update(file.bytes).digest('hex'));
  expect((await view(sent)).events.filter(({ step }) => step === 'download')).toMatchObject([{ who: email }]);

  await (await database())
    .update(deliveryLinks)
    .set({ expiresAt: new Date(0) })
    .where(eq(deliveryLinks.deliveryId, sent.id));
  expect(await refusals(first)).toEqual(Array(2).fill([403, { detail: expect.stringContaining('expired') }]));
  await firm.call(api.sendDelivery, { params, body: { again: true } });
  await workOnJobs();
  const second = mailedToken(email, '/download');
  expect((await answers(second))[1].status).toBe(200);
  await firm.call(api.revokeLinks, { params });
  expect(await refusals(second)).toEqual(Array(2).fill([403, { detail: expect.stringContaining('revoked') }]));
});

it('a failed sending can be retried, and skips the addresses that were reached', async () => {
  const [reached, refused, putRight] = [newEmail(), newEmail(), newEmail()];
  const { firm, body, params, deliver, view } = await firmWithRecipient({ emails: [refused, reached] });
  const sending = vi.spyOn(mail, 'sendMail').mockRejectedValueOnce(new mail.MailNotSent('refused'));
  const failed = await deliver();
  expect(failed).toMatchObject({ status: 'failed', last_error: expect.stringContaining(refused) });
  expect(mailsTo(firm.admin.email).at(-1)?.subject).toBe('A delivery could not be sent');

  await firm.call(updateRecipient, { params, body: { ...body, emails: [putRight, reached] } });
  const retry = async () => {
    await firm.call(api.sendDelivery, { params: { id: failed.id } });
    await workOnJobs();
    return view(failed);
  };
  sending.mockRejectedValueOnce(new mail.MailNotSent('not_taken'));
  expect(await retry()).toMatchObject({ status: 'sending', last_error: expect.stringContaining(putRight) });
  expect(await retry()).toMatchObject({ status: 'sent', last_error: null });
  expect([reached, refused, putRight].map((to) => mailsTo(to).length)).toEqual([1, 0, 1]);
  sending.mockRestore();
});

it.each([
  ['was cut off', new Error('The process ended here')],
  ['the service did not confirm', new mail.MailNotSent('unconfirmed')],
])('a mail that %s is repeated, and its link can be revoked meanwhile', async (_how, error) => {
  const [kept, revoked] = [newEmail(), newEmail()];
  const { firm, deliver, view } = await firmWithRecipient({ emails: [revoked, kept] });
  const sending = vi.spyOn(mail, 'sendMail').mockRejectedValue(error);
  const { id, links } = await deliver();
  sending.mockRestore();
  expect(links).toContainEqual(expect.objectContaining({ email: revoked, state: 'open' }));
  await firm.call(api.revokeLinks, { params: { id }, body: { email: revoked } });
  await firm.call(api.sendDelivery, { params: { id } });
  await workOnJobs();
  expect([mailsTo(kept).length, mailsTo(revoked).length]).toEqual([1, 0]);
  expect(await view({ id })).toMatchObject({ status: 'failed', last_error: expect.stringContaining('revoked') });
});

it('a delivery does not overtake an earlier one that is still being tried', async () => {
  const { firm, email, ready, deliver, view, setCosts } = await firmWithRecipient();
  const sending = vi.spyOn(mail, 'sendMail').mockRejectedValueOnce(new mail.MailNotSent('not_taken'));
  const first = await deliver();
  sending.mockRestore();
  await setCosts(ready[0], '0.0123');
  const second = await deliver();
  expect([second.status, mailsTo(email)]).toEqual(['sending', []]);

  // Asking for the next try at once keeps the order too.
  await firm.call(api.sendDelivery, { params: { id: first.id } });
  await workOnJobs();
  const sentAt = await Promise.all([first, second].map(async (each) => (await view(each)).sent_at));
  expect(sentAt).toEqual(sentAt.filter(Boolean).toSorted());
  expect((await view(first)).warnings).toEqual([expect.stringContaining('older data')]);
});

it('the approver of only the changes is told if the delivery before never arrived', async () => {
  const { ready, draft, deliver, setCosts } = await firmWithRecipient();
  const sending = vi.spyOn(mail, 'sendMail').mockRejectedValueOnce(new mail.MailNotSent('refused'));
  await deliver();
  sending.mockRestore();
  await setCosts(ready[0], '0.0123');
  expect((await draft({ changes_only: true })).warnings).toEqual([expect.stringContaining('has not been sent')]);
  expect((await draft()).warnings).toEqual([]);
});

it('nothing is approved for an address that the approver has not seen', async () => {
  const { firm, body, params, draft, view } = await firmWithRecipient();
  const { id } = await draft();
  await firm.call(updateRecipient, { params, body: { ...body, emails: [newEmail()] } });
  const { warnings } = await view({ id });
  await firm.call(updateRecipient, { params, body: { ...body, emails: [newEmail()] } });
  const approval = await firm.attempt(api.approveDelivery, { params: { id }, body: { expected_warnings: warnings } });
  expect(approval.status).toBe(409);
});

it('removing, undoing and erasing answer with the deliveries that hold the data', async () => {
  const { firm, ready, importId, body, params, deliver } = await firmWithRecipient();
  await firm.call(updateRecipient, { params, body: { ...body, selection: { isins: [ready[0]] } } });
  const deliveries = [{ id: (await deliver()).id, recipient: 'Brook Bank', status: 'sent' }];
  expect(await firm.call(removeFund, { params: { isin: ready[1] } })).toEqual({ success: true, deliveries: [] });
  expect(await firm.call(removeFund, { params: { isin: ready[0] } })).toMatchObject({ deliveries });
  const undone = await firm.onImport(undoImport, importId);
  expect(undone).toMatchObject({ status: 'undone', deliveries });
  expect(await firm.onImport(undoUpload, undone.upload_id)).toMatchObject({ deliveries });
  expect(await firm.onImport(eraseImport, importId)).toMatchObject({ success: true, deliveries });
});

it('a schedule prepares one draft, tells the users and sends nothing', async () => {
  const { firm, email, params } = await firmWithRecipient({ schedule_day: 5 });
  await (await database())
    .update(recipients)
    .set({ nextDraftOn: dayFromToday(-40) })
    .where(eq(recipients.id, params.id));
  await queueScheduledDrafts.run();
  await queueScheduledDrafts.run();
  await workOnJobs();
  const { rows } = await firm.call(api.listDeliveries);
  expect(rows).toMatchObject([{ status: 'draft', author: 'Schedule' }]);
  expect([mailsTo(email).length, mailsTo(firm.admin.email).length]).toEqual([0, 1]);
  expect((await firm.call(listRecipients)).rows[0].next_draft_on > dayFromToday(0)).toBe(true);
  expect((await firm.call(api.draftAllDeliveries)).rows).toMatchObject([{ id: rows[0].id }]);
});
