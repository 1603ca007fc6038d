import { randomUUID } from 'node:crypto';
import { createRecipient } from '@/lib/contract/endpoints/recipients';
import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { approve } from '@/lib/deliveries/decide';
import { makeDraft } from '@/lib/deliveries/make-draft';
import { workOnJobs } from '@/lib/jobs/local';
import { newEmail } from '../support/firms';
import { fileOf, MARK, newIsin, type Scene } from './access-scene';

export const TOLD_ISIN = newIsin();

export const aRecipient = () => ({
  name: `${MARK} ${randomUUID()}`,
  emails: [newEmail()],
  selection: { isins: [TOLD_ISIN] },
  files: [{ standard: 'openfunds', format: 'csv' }],
});

export const newRecipient = async ({ asAdmin }: Scene): Promise<string> =>
  (await asAdmin(createRecipient, { body: aRecipient() })).id;

let recipient: Promise<string> | undefined;

/** One that has something to be sent. */
export function theRecipient(scene: Scene) {
  const list = `isin,fund_name,fund_domicile,fund_currency,launch_date,fund_group_name\n${TOLD_ISIN},${MARK} Bond,IE,EUR,2018-11-20,${MARK}\n`;
  recipient ??= scene.asAdmin(uploadFiles, fileOf(list)).then(() => newRecipient(scene));
  return recipient;
}

/** Its author is no user, so that any may approve it. */
export const newDraft = async (scene: Scene) =>
  makeDraft({ ...scene.admin, userId: null }, await theRecipient(scene), { changes_only: false });

export async function newDelivery(scene: Scene) {
  const id = await newDraft(scene);
  await approve(scene.admin, id);
  await workOnJobs();
  return id;
}

let delivery: Promise<string> | undefined;

export function theDelivery(scene: Scene) {
  delivery ??= newDelivery(scene);
  return delivery;
}
