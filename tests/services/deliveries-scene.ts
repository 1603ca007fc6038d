import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { approveDelivery, draftDelivery, getDelivery, getDeliveryFile } from '@/lib/contract/endpoints/deliveries';
import { createRecipient } from '@/lib/contract/endpoints/recipients';
import { workOnJobs } from '@/lib/jobs/local';
import { newEmail } from '../support/firms';
import { EMT, hubFirm } from './firm';

/** A firm with the sample EMT, and a recipient of it. */
export async function firmWithRecipient(details: object = {}) {
  const firm = await hubFirm();
  const { import_id: importId } = await firm.upload(readFileSync('samples/emt.csv'));
  const ready: string[] = (await firm.exported('emt', { scope: 'ready' })).map((row) => row[EMT.isin]);
  const email = newEmail();
  const body = { name: 'Brook Bank', emails: [email], files: [{ standard: 'emt', format: 'csv' }], ...details };
  const recipient = await firm.call(createRecipient, { body });
  const params = { id: recipient.id };
  const draft = (request: object = {}) => firm.call(draftDelivery, { params, body: request });
  const view = ({ id }: { id: string }) => firm.call(getDelivery, { params: { id } });
  const file = ({ id }: { id: string }, index = '0') => firm.attempt(getDeliveryFile, { params: { id, index } });

  return {
    firm,
    importId,
    ready,
    email,
    body,
    params,
    draft,
    view,
    file,
    rows: async (delivery: { id: string }): Promise<Record<string, string>[]> =>
      parse((await file(delivery)).text, { columns: true }),
    setCosts: (isin: string, value: string, more = {}) =>
      firm.edit('emt_data', isin, EMT.ongoing, value, { confirmed: true, ...more }),
    async deliver(request: object = {}) {
      const { id } = await draft(request);
      await firm.call(approveDelivery, { params: { id } });
      await workOnJobs();
      return view({ id });
    },
  };
}
