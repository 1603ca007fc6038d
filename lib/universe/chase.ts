import { createHash } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { inFirm, readFirm, selectRows } from '@/db/database';
import { senders } from '@/db/schema/hub';
import { universe } from '@/db/schema/universe';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor, Person } from '@/lib/accounts/authorize';
import { MailNotSent, sendMail } from '@/lib/accounts/mail/send';
import { limitChases } from '@/lib/accounts/rate-limits';
import type { Download } from '@/lib/contract/download';
import type { ChasePreview, ChaseRequest, OwedBy, SentChase } from '@/lib/contract/endpoints/chasing';
import { HubError } from '@/lib/contract/error';
import { makeRequestSheet, requestSheetName } from '@/lib/exports/request-sheet';
import { todayUtc } from '@/lib/standards/calendar';
import { TRAITS } from '@/lib/standards/registry';
import { STANDARD_OF } from '@/lib/standards/types';
import { universeStateOf } from '@/lib/store/universe';
import { chaseText, type Debt } from './chase-mail';
import { monthsBefore, owedIn } from './owed';
import { isSender } from './senders';

function debtOf(firmId: string, { sender, data_type }: OwedBy): Promise<Debt & { to: string[] }> {
  const standard = STANDARD_OF[data_type];
  return readFirm(firmId, async (tx) => {
    const [record] = await tx.select().from(senders).where(isSender(firmId, sender));
    if (!record) throw new HubError(404, 'There is no such sender.');
    const staleBefore = monthsBefore(todayUtc(), (await universeStateOf(tx, firmId)).ageLimitMonths);
    const all = await selectRows<Debt['isins'][number]>(
      tx,
      sql`select ${universe.isin}, ${owedIn(standard, staleBefore)} as owed from ${universe}
        where ${and(eq(universe.firmId, firmId), eq(universe.sender, sender))} order by 1`,
    );
    const isins = all.filter(({ owed }) => owed !== 'current' && owed !== 'closed');
    if (isins.length === 0) throw new HubError(422, `${sender} owes nothing in ${TRAITS[standard].dataName}.`);
    return { standard, staleBefore, isins, to: [...new Set(record.contacts.map(({ email }) => email))] };
  });
}

const sheetFor = (
  firmId: string,
  { standard, staleBefore, isins }: Debt,
): Promise<Download & { content: Uint8Array }> =>
  makeRequestSheet(firmId, standard, async () => isins.map(({ isin }) => isin), { staleBefore });

export const chaseSheet = async ({ firmId }: Actor, owedBy: OwedBy): Promise<Download> =>
  sheetFor(firmId, await debtOf(firmId, owedBy));

function previewOf(person: Person, debt: Debt & { to: string[] }, note?: string): ChasePreview {
  const digest = createHash('sha256')
    .update(JSON.stringify([debt, note ?? '']))
    .digest('hex');
  const attachment = requestSheetName(debt.standard);
  return { to: debt.to, reply_to: person.email, ...chaseText(person, debt, note), attachment, digest };
}

export const previewOfChase = async (person: Person, request: ChaseRequest): Promise<ChasePreview> =>
  previewOf(person, await debtOf(person.firmId, request), request.note);

/** Unlike a delivery's link, a chase is never repeated on a doubt: it can wait, and a second one annoys its sender. */
function doubtInWords(error: unknown): never {
  if (!(error instanceof MailNotSent && error.fate === 'unconfirmed')) throw error;
  throw new HubError(
    502,
    'The mail service did not confirm the email, but may have sent it. A second one could arrive as well.',
  );
}

export async function chase(person: Person, request: ChaseRequest & { expected?: string }): Promise<SentChase> {
  const { firmId } = person;
  const { sender, note, expected } = request;
  const debt = await debtOf(firmId, request);
  const preview = previewOf(person, debt, note);
  const [to, ...cc] = debt.to;
  if (!to) throw new HubError(422, `${sender} has no contact yet. Add an email address first.`);
  if (expected && expected !== preview.digest) {
    throw new HubError(
      409,
      'The contacts or what is owed have changed since the preview. Nothing was sent: look again.',
    );
  }
  const { name: filename, content } = await sheetFor(firmId, debt);
  await limitChases(person, debt.to);
  const refused = await sendMail({
    to,
    ...(cc.length > 0 && { cc }),
    replyTo: person.email,
    subject: preview.subject,
    text: preview.text,
    attachments: [{ filename, content: Buffer.from(content).toString('base64'), encoding: 'base64' }],
  }).catch(doubtInWords);
  const reached = debt.to.filter((email) => !refused.includes(email));
  const chased = JSON.stringify({ [debt.standard]: { at: new Date().toISOString(), by: person.email } });
  await inFirm(firmId, async (tx) => {
    await tx
      .update(senders)
      .set({ chased: sql`${senders.chased} || ${chased}::text::jsonb` })
      .where(isSender(firmId, sender));
    await logActivity(tx, person, 'sender.chase', { sender, to: reached.join(', '), isins: debt.isins.length });
  });
  return { ...preview, to: reached, refused };
}
