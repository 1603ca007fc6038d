import { randomUUID } from 'node:crypto';
import { getFixes } from '@/lib/contract/endpoints/audit';
import { listConflicts } from '@/lib/contract/endpoints/conflicts';
import { listConversions, listUploadQuestions } from '@/lib/contract/endpoints/documents';
import { createLayout } from '@/lib/contract/endpoints/layouts';
import { saveSelection } from '@/lib/contract/endpoints/selections';
import { saveSender } from '@/lib/contract/endpoints/senders';
import { putUniverseRow } from '@/lib/contract/endpoints/universe';
import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { writeKid } from '../pdf/kid';
import { newEmail } from '../support/firms';
import type { RouteInput } from '../support/routes';
import {
  aRecipient,
  newDelivery,
  newDraft,
  newRecipient,
  TOLD_ISIN,
  theDelivery,
  theRecipient,
} from './access-deliveries';
import { fileOf, ISIN, MARK, newIsin, type Scene } from './access-scene';

export interface Statuses {
  nobody: number;
  member: number;
  admin: number;
  key: number;
  /** Another firm's admin. */
  outsider: number;
}

const everyone = (status: number): Statuses => ({
  nobody: status,
  member: status,
  admin: status,
  key: status,
  outsider: status,
});
const PUBLIC = everyone(200);
const MEMBERS = { ...PUBLIC, nobody: 401 };
const PEOPLE = { ...MEMBERS, key: 403 };
const ADMINS = { ...PEOPLE, member: 403 };
const refusedToPeople = (status: number): Statuses => ({ ...everyone(status), nobody: 401, key: 403 });
/** For a call that addresses something of the first firm's. */
const own = (statuses: Statuses, outsider = 404): Statuses => ({ ...statuses, outsider });

/** Built anew for each caller. */
type Input = (scene: Scene) => RouteInput | Promise<RouteInput>;

const PASSWORD = 'quince-jetty-58-compass';
const NO_PROOF = { password: 'unknown', code: 'unknown' };
const withBody =
  (body: object): Input =>
  () => ({ body });
const theImport =
  (more: RouteInput = {}): Input =>
  ({ importId }) => ({ ...more, params: { id: importId, ...more.params } });
const aNew =
  (make: 'newImport' | 'newMapping' | 'newInvitation' | 'newMember', body?: object): Input =>
  async (scene) => ({ params: { id: await scene[make]() }, body });

async function aFix({ newImport, asAdmin }: Scene) {
  const params = { id: await newImport(newIsin()) };
  const [{ id }] = (await asAdmin(getFixes, { params })).fixes;
  return { params, body: { fixes: [{ id, value: 'Some Group' }] } };
}

async function aConflict({ asAdmin }: Scene) {
  const isin = newIsin();
  await asAdmin(uploadFiles, fileOf(`OFST020000,OFST452200,OFST452220\n${isin},0.015,2026-06-30\n`, 'charges.csv'));
  await asAdmin(uploadFiles, fileOf(`ISIN,Ongoing charges\n${isin},1.6%\n`, 'list.csv'));
  return (await asAdmin(listConflicts, { query: { isin } })).rows[0];
}

async function aFundWithLei({ asAdmin }: Scene) {
  const isin = newIsin();
  await asAdmin(
    uploadFiles,
    fileOf(`OFST020000,OFST010030,OFST010410\n${isin},999900MARRAMBAY00176,EUR\n`, 'fund.csv'),
  );
  return { params: { isin }, body: { data_type: 'static_data', field: 'fund_currency' } };
}

const theReplacement = withBody({ isins: [ISIN], find: 'Equity', replace: 'Shares' });

async function aDoubtfulUpload({ asAdmin }: Scene) {
  return { id: (await asAdmin(uploadFiles, fileOf(`OFST020000,OFST452200\n${newIsin()},45%\n`))).upload_id };
}

async function aSharedQuestion(scene: Scene) {
  const params = await aDoubtfulUpload(scene);
  return { params, body: { question: (await scene.asAdmin(listUploadQuestions, { params })).rows[0].id, answer: 0 } };
}

async function aConversion({ asAdmin }: Scene) {
  const isin = newIsin();
  await asAdmin(uploadFiles, fileOf((await (await writeKid({ isin })).save()).slice(), 'kid.pdf'));
  return { isin, id: (await asAdmin(listConversions, { query: { isin } })).rows[0].id };
}

async function aNewFund({ newImport }: Scene) {
  const isin = newIsin();
  await newImport(isin);
  return { params: { isin } };
}

const withId =
  (make: (scene: Scene) => Promise<string>, more: () => RouteInput = () => ({})): Input =>
  async (scene) => ({ ...more(), params: { id: await make(scene), ...more().params } });

const theFund =
  (more: RouteInput = {}): Input =>
  () => ({ ...more, params: { isin: ISIN } });
const theStart: Input = () => ({ params: { dataType: 'emt_data' }, body: { isins: [ISIN] } });

async function anIsinOwed({ asAdmin }: Scene) {
  const [isin, sender] = [newIsin(), `Sender ${randomUUID()}`];
  await asAdmin(putUniverseRow, { params: { isin }, body: { reference: MARK, sender } });
  await asAdmin(saveSender, { body: { sender, contacts: [{ name: MARK, email: newEmail() }] } });
  return { isin, body: { sender, data_type: 'static_data' } };
}

const aChase: Input = async (scene) => ({ body: (await anIsinOwed(scene)).body });
const COLUMNS = [{ header: 'Name', from: 'name' }];
const newLayout = () => ({ name: randomUUID(), columns: COLUMNS });
const aLayout =
  (body?: () => object): Input =>
  async ({ asAdmin }) => ({
    params: {
      id: (await asAdmin(createLayout, { body: { ...newLayout(), name: `${MARK} ${randomUUID()}` } })).id,
      format: 'csv',
    },
    body: body?.(),
  });

/** What each caller gets from each route. A new route needs a row here. */
export const ACCESS: Record<string, [statuses: Statuses, input?: Input, outsiderSees?: object]> = {
  'GET /api/health': [PUBLIC],
  'GET /api/openapi.json': [PUBLIC],

  'POST /api/auth/register': [
    PUBLIC,
    withBody({ first_name: 'Test', last_name: 'User', company: 'Larch', email: newEmail(), password: PASSWORD }),
  ],
  'POST /api/auth/resend-verification': [PUBLIC, withBody({ email: newEmail() })],
  'POST /api/auth/forgot-password': [PUBLIC, withBody({ email: newEmail() })],
  'DELETE /api/auth/cookie': [PUBLIC],
  // No session or key stands in for a password or a mailed link.
  'POST /api/auth/login': [everyone(401), ({ admin }) => ({ body: { username: admin.email, password: PASSWORD } })],
  'POST /api/auth/verify-email': [everyone(400), withBody({ token: 'unknown' })],
  'POST /api/auth/reset-password': [everyone(400), withBody({ token: 'unknown', new_password: PASSWORD })],
  'POST /api/firms/accept-invitation': [everyone(400), withBody({ token: 'unknown', password: PASSWORD })],
  'POST /api/auth/change-password': [
    refusedToPeople(400),
    withBody({ current_password: 'unknown', new_password: PASSWORD }),
  ],
  'GET /api/auth/me': [PEOPLE],
  'POST /api/auth/logout': [PEOPLE],

  // No caller has a password or a second factor, and a session alone changes neither.
  'POST /api/auth/second-factor/secret': [PEOPLE],
  'PUT /api/auth/second-factor': [refusedToPeople(400), withBody({ ...NO_PROOF, secret: 'A'.repeat(32) })],
  'POST /api/auth/second-factor/recovery-codes': [refusedToPeople(409), withBody(NO_PROOF)],
  'POST /api/auth/second-factor/turn-off': [refusedToPeople(409), withBody(NO_PROOF)],
  'PUT /api/firms/my-firm/second-factor': [ADMINS, withBody({ required: false })],
  'DELETE /api/firms/my-firm/users/{id}/second-factor': [own(ADMINS), aNew('newMember')],

  'GET /api/firms/my-firm': [ADMINS],
  'GET /api/firms/my-firm/users': [ADMINS],
  'PATCH /api/firms/my-firm/users/{id}': [own(ADMINS), aNew('newMember', { is_active: false })],
  'POST /api/firms/invite-user': [ADMINS, () => ({ query: { email: newEmail() } })],
  'GET /api/firms/my-firm/invitations': [ADMINS],
  'POST /api/firms/my-firm/invitations/{id}/resend': [own(ADMINS), aNew('newInvitation')],
  'DELETE /api/firms/my-firm/invitations/{id}': [own(ADMINS), aNew('newInvitation')],
  'GET /api/firms/my-firm/api-keys': [ADMINS],
  'POST /api/firms/my-firm/api-keys': [ADMINS, withBody({ name: 'Nightly' })],
  'DELETE /api/firms/my-firm/api-keys/{id}': [
    own(ADMINS),
    async ({ newKey }) => ({ params: { id: (await newKey()).id } }),
  ],
  'GET /api/firms/my-firm/activity': [ADMINS],
  'GET /api/model': [ADMINS],

  'POST /api/multi-file-upload/{dataType}': [MEMBERS, () => fileOf('isin,fund_name\nDE9000000034,Larch Bond\n')],
  'PUT /api/uploads/{id}/chunks/{index}': [MEMBERS, () => ({ params: { id: randomUUID(), index: '0' }, body: 'isin' })],
  'GET /api/uploads/{id}/documents': [own(MEMBERS), ({ uploadId }) => ({ params: { id: uploadId } })],
  'GET /api/uploads/{id}/questions': [own(MEMBERS), ({ uploadId }) => ({ params: { id: uploadId } })],
  'POST /api/uploads/{id}/questions': [own(MEMBERS), aSharedQuestion],
  'POST /api/uploads/{id}/undo': [own(MEMBERS), async (scene) => ({ params: await aDoubtfulUpload(scene) })],
  'GET /api/scenario-conversions': [
    MEMBERS,
    async (scene) => ({ query: { isin: (await aConversion(scene)).isin } }),
    { total: 0 },
  ],
  'POST /api/scenario-conversions': [
    own(MEMBERS, 409),
    async (scene) => ({ body: { offers: [await aConversion(scene)] } }),
  ],
  'GET /api/uploads/{id}': [own(MEMBERS), ({ uploadId }) => ({ params: { id: uploadId } })],
  'GET /api/jobs': [MEMBERS, undefined, { total: 0 }],
  'GET /api/jobs/{id}': [own(MEMBERS), ({ uploadId }) => ({ params: { id: uploadId } })],
  // That upload has finished.
  'POST /api/jobs/{id}/cancel': [
    own({ ...everyone(409), nobody: 401 }),
    ({ uploadId }) => ({ params: { id: uploadId } }),
  ],
  'GET /api/cron': [everyone(401)],
  'POST /api/samples': [MEMBERS],
  'GET /api/settings': [MEMBERS],
  'PUT /api/settings': [
    MEMBERS,
    withBody({ confidence_threshold: 0.7, quality_threshold: 80, enhancement_level: 'minimal' }),
  ],

  'GET /api/imports': [MEMBERS],
  'GET /api/senders': [MEMBERS],
  'PUT /api/senders/ranks': [ADMINS, withBody({ senders: ['Administrator'] })],
  'GET /api/conflicts': [MEMBERS, async (scene) => ({ query: { isin: (await aConflict(scene)).isin } }), { total: 0 }],
  'POST /api/conflicts': [
    MEMBERS,
    async (scene) => ({ body: { take: 'kept', isin: (await aConflict(scene)).isin } }),
    { settled: 0 },
  ],
  'POST /api/conflicts/{id}': [
    own(MEMBERS),
    async (scene) => ({ params: { id: (await aConflict(scene)).id }, body: { take: 'offered' } }),
  ],
  'GET /api/scope-changes': [MEMBERS],
  'DELETE /api/scope-changes': [ADMINS],
  'GET /api/imports/{id}': [own(MEMBERS), theImport()],
  'PATCH /api/imports/{id}': [own(MEMBERS), theImport({ body: { sender: 'Administrator' } })],
  'DELETE /api/imports/{id}': [own(ADMINS), aNew('newImport')],
  'GET /api/imports/{id}/isins': [own(MEMBERS), theImport()],
  'GET /api/imports/{id}/file': [own(MEMBERS), theImport()],
  'GET /api/imports/{id}/changes': [own(MEMBERS), theImport()],
  'GET /api/imports/{id}/rows': [own(MEMBERS), theImport()],
  'GET /api/imports/{id}/report/{format}': [own(MEMBERS), theImport({ params: { format: 'json' } })],
  'GET /api/imports/{id}/fixes': [own(MEMBERS), theImport()],
  'POST /api/imports/{id}/fixes': [own(MEMBERS), aFix],
  'POST /api/imports/{id}/confirm': [own(MEMBERS), theImport()],
  'POST /api/imports/{id}/run': [own(MEMBERS), theImport()],
  'POST /api/imports/{id}/undo': [own(MEMBERS), aNew('newImport')],

  'GET /api/fields': [MEMBERS],
  'GET /api/standards': [MEMBERS],
  'GET /api/mappings': [MEMBERS],
  'POST /api/mappings/update': [
    own(MEMBERS),
    ({ importId }) => ({
      body: {
        data_type: 'static_data',
        original_field: 'fund_currency',
        mapped_field: 'fund_currency',
        import_id: importId,
      },
    }),
  ],
  'POST /api/mappings/preview': [
    own(MEMBERS),
    ({ importId }) => ({ body: { data_type: 'static_data', original_field: 'isin', import_id: importId } }),
  ],
  'DELETE /api/mappings/{id}': [own(MEMBERS), aNew('newMapping')],

  'GET /api/coverage': [MEMBERS, () => ({ query: { isins: ISIN } }), { total: 0 }],
  'POST /api/coverage': [MEMBERS, withBody({ selection: { isins: [ISIN] } }), { total: 0 }],
  'GET /api/coverage/values': [MEMBERS, () => ({ query: { field: 'currency' } }), { rows: [] }],
  'GET /api/funds/{isin}/sources': [own(MEMBERS), theFund({ query: { data_type: 'static_data' } })],
  'GET /api/coverage/{isin}/{dataType}': [own(MEMBERS), () => ({ params: { isin: ISIN, dataType: 'static_data' } })],
  'POST /api/data/update-field': [
    own(MEMBERS),
    withBody({ data_type: 'static_data', isin: ISIN, field: 'fund_currency', value: 'USD' }),
  ],
  // To the other firm, that ISIN is nothing to export.
  'POST /api/export/{standard}/{format}': [
    own(MEMBERS, 422),
    () => ({ params: { standard: 'openfunds', format: 'csv' }, body: { isins: [ISIN] } }),
  ],
  'POST /api/export-preview/{standard}/{format}': [
    MEMBERS,
    () => ({ params: { standard: 'openfunds', format: 'csv' } }),
    { rows: 0 },
  ],
  'GET /api/export-settings/{standard}': [MEMBERS, () => ({ params: { standard: 'emt' } })],
  'PUT /api/export-settings/{standard}': [MEMBERS, () => ({ params: { standard: 'emt' }, body: { format: 'csv' } })],
  'PUT /api/producer': [ADMINS, withBody({ producer: { name: 'Larch' } })],
  'POST /api/export-summary/{standard}': [MEMBERS, () => ({ params: { standard: 'openfunds' } }), { all: 0 }],

  'GET /api/funds/{isin}': [own(MEMBERS), theFund()],
  'DELETE /api/funds/{isin}': [own(MEMBERS), aNewFund],
  'PUT /api/funds/{isin}/closure': [own(MEMBERS), theFund({ body: { closed_from: null } })],
  'GET /api/funds/{isin}/disagreements': [own(MEMBERS), theFund({ query: { rule: 'standards.disagree' } })],
  'POST /api/funds/{isin}/disagreements': [
    own({ ...everyone(409), nobody: 401 }),
    theFund({ body: { rule: 'standards.disagree', choice: 'gone' } }),
  ],
  'GET /api/funds/{isin}/history': [own(MEMBERS), theFund({ query: { data_type: 'static_data', field: 'fund_name' } })],
  'POST /api/funds/{isin}/apply-to-fund': [own(MEMBERS), aFundWithLei],
  'POST /api/funds/{isin}/like': [
    own(MEMBERS),
    () => ({ params: { isin: ISIN }, body: { isin: newIsin(), name: 'Equity B', currency: 'USD' } }),
  ],
  'POST /api/data/replace-in-names/preview': [MEMBERS, theReplacement, { total: 0 }],
  'POST /api/data/replace-in-names': [MEMBERS, theReplacement, { total: 0 }],
  'POST /api/data/update-fields/preview': [
    MEMBERS,
    withBody({ data_type: 'static_data', isins: [ISIN], field: 'fund_domicile' }),
    { empty: 0, filled: 0 },
  ],
  'POST /api/data/update-fields': [
    MEMBERS,
    withBody({ data_type: 'static_data', isins: [ISIN], field: 'fund_domicile', value: 'IE' }),
    { updated: 0 },
  ],

  'GET /api/selections': [MEMBERS, undefined, { total: 0 }],
  'POST /api/selections': [MEMBERS, () => ({ body: { name: randomUUID(), selection: {} } })],
  'POST /api/selections/count': [MEMBERS, withBody({ selection: { isins: [ISIN] } }), { count: 0 }],
  'DELETE /api/selections/{id}': [
    own(MEMBERS),
    async ({ asAdmin }) => ({
      params: { id: (await asAdmin(saveSelection, { body: { name: randomUUID(), selection: {} } })).id },
    }),
  ],

  'GET /api/recipients': [MEMBERS, undefined, { total: 0 }],
  'POST /api/recipients': [ADMINS, () => ({ body: { ...aRecipient(), name: randomUUID() } })],
  'PUT /api/recipients/{id}': [own(ADMINS), withId(newRecipient, () => ({ body: aRecipient() }))],
  'DELETE /api/recipients/{id}': [own(ADMINS), withId(newRecipient)],
  'GET /api/recipients/{id}/changes': [own(MEMBERS), withId(theRecipient)],
  // That recipient has no SFTP server.
  'POST /api/recipients/{id}/connection': [own({ ...ADMINS, admin: 409 }), withId(theRecipient)],
  'POST /api/recipients/{id}/deliveries': [own(MEMBERS), withId(theRecipient)],
  'POST /api/deliveries': [MEMBERS, undefined, { total: 0 }],
  'GET /api/deliveries': [MEMBERS, undefined, { total: 0 }],
  'GET /api/deliveries/{id}': [own(MEMBERS), withId(theDelivery)],
  'GET /api/deliveries/{id}/changes': [own(MEMBERS), withId(theDelivery)],
  'GET /api/deliveries/{id}/files/{index}': [own(MEMBERS), withId(theDelivery, () => ({ params: { index: '0' } }))],
  'DELETE /api/deliveries/{id}': [own(MEMBERS), withId(newDraft)],
  'POST /api/deliveries/{id}/approve': [own(PEOPLE), withId(newDraft)],
  'POST /api/deliveries/{id}/return': [own(PEOPLE), withId(newDraft, () => ({ body: { comment: 'No' } }))],
  'POST /api/deliveries/{id}/send': [own(PEOPLE), withId(newDelivery, () => ({ body: { again: true } }))],
  'POST /api/deliveries/{id}/revoke': [own(PEOPLE), withId(newDelivery)],
  'GET /api/funds/{isin}/deliveries': [
    MEMBERS,
    withId(theDelivery, () => ({ params: { isin: TOLD_ISIN } })),
    { total: 0 },
  ],
  'GET /api/funds/{isin}/deliveries/{id}': [own(MEMBERS), withId(theDelivery, () => ({ params: { isin: TOLD_ISIN } }))],
  'GET /api/download': [everyone(404), () => ({ query: { token: 'unknown' } })],
  'GET /api/download/{index}': [everyone(404), () => ({ params: { index: '0' }, query: { token: 'unknown' } })],

  'GET /api/gaps': [MEMBERS, undefined, { standards: Array(3).fill({ not_ready: 0, no_data: 0 }) }],
  'POST /api/gaps/request-sheet': [own(MEMBERS, 422), withBody({ data_type: 'static_data', isins: [ISIN] })],
  'PUT /api/universe': [MEMBERS, withBody({ rows: [{ isin: ISIN }] })],
  'PUT /api/universe/{isin}': [MEMBERS, theFund({ body: { reference: '001' } })],
  'DELETE /api/universe/{isin}': [
    own(MEMBERS),
    async (scene) => ({ params: { isin: (await anIsinOwed(scene)).isin } }),
  ],
  'GET /api/universe': [MEMBERS, undefined, { total: 0 }],
  'POST /api/universe/preview': [MEMBERS, () => ({ body: `ISIN\n${ISIN}\n` }), { added: [ISIN] }],
  'GET /api/imports/{id}/universe-changes': [own(MEMBERS), theImport()],
  'GET /api/imports/{id}/likely-sender': [own(MEMBERS), theImport()],
  'PUT /api/senders': [MEMBERS, withBody({ sender: 'Administrator', frequency: 'monthly' })],
  'DELETE /api/senders': [
    own(ADMINS),
    async ({ asAdmin }) => {
      await asAdmin(saveSender, { body: { sender: 'Unused' } });
      return { query: { sender: 'Unused' } };
    },
  ],
  'GET /api/chasing': [MEMBERS, () => ({ query: { data_type: 'emt_data' } }), { total: 0 }],
  'PUT /api/chasing/settings': [ADMINS, withBody({ age_limit_months: 12 })],
  'POST /api/chasing/sheet': [own(MEMBERS), aChase],
  'POST /api/chasing/preview': [own(PEOPLE), aChase],
  'POST /api/chasing': [own(PEOPLE), aChase],
  'POST /api/layouts': [MEMBERS, () => ({ body: newLayout() })],
  'GET /api/layouts': [MEMBERS, undefined, { total: 0 }],
  'PUT /api/layouts/{id}': [own(MEMBERS), aLayout(newLayout)],
  'DELETE /api/layouts/{id}': [own(MEMBERS), aLayout()],
  'POST /api/layouts/{id}/export/{format}': [own(MEMBERS), aLayout()],
  'POST /api/layouts/{id}/export-preview/{format}': [own(MEMBERS), aLayout()],
  'POST /api/layouts/preview': [MEMBERS, withBody({ columns: COLUMNS }), { rows: [] }],
  'POST /api/layouts/example': [MEMBERS, () => ({ body: 'ISIN,Name\n' })],

  'GET /api/defaults': [MEMBERS],
  'PUT /api/defaults': [MEMBERS, withBody({ rows: [] })],
  'POST /api/start/{dataType}/preview': [MEMBERS, theStart, { isins: 0 }],
  'POST /api/start/{dataType}': [MEMBERS, theStart, { isins: 0 }],
};
