import type { Delivery } from '@/lib/contract/schemas/delivery';
import { emtCsv } from '../emt-file';
import { type Figure, medians, ratio, timed } from '../figures';
import { exportEmt, type Hub, importEmt } from '../hub';

const ROWS = 10_000;
const ROUNDS = 3;
const MOST = 2;

/** The later draft is the dearest kind: every ISIN has changed since the last delivery. */
export async function* draftBesideExport(hub: Hub): AsyncGenerator<Figure> {
  const firm = await hub.newFirm();
  await importEmt(firm, emtCsv(ROWS), ROWS);
  const recipient = { name: 'Brook Bank', emails: ['data@example.com'], files: [{ standard: 'emt', format: 'csv' }] };
  const { id } = await firm.call('POST', '/api/recipients', recipient);

  async function draft(kind: keyof Delivery['changes']): Promise<Delivery> {
    const made: Delivery = await firm.call('POST', `/api/recipients/${id}/deliveries`, {});
    if (made.changes[kind] !== ROWS)
      throw new Error(`The draft should have ${ROWS} ISINs ${kind}: ${JSON.stringify(made.changes)}`);
    return made;
  }
  async function measure(work: string, kind: keyof Delivery['changes']): Promise<Figure> {
    const times = await medians(ROUNDS, async () => ({
      exported: await timed(() => exportEmt(firm, 'csv')),
      drafted: await timed(() => draft(kind)),
    }));
    return ratio(`${work} / their export`, times.drafted, times.exported, MOST);
  }

  yield await measure('First draft of 10,000 ISINs', 'added');
  await firm.call('POST', `/api/deliveries/${(await draft('added')).id}/approve`, {});
  await importEmt(firm, emtCsv(ROWS, 1), ROWS);
  yield await measure('Draft of 10,000 changed ISINs', 'changed');
}
