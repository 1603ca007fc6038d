import type { HubClient } from '@/tests/support/hub-client';
import { emtCsv, isinOf } from '../emt-file';
import { type Figure, medians, ratio, timed } from '../figures';
import { type Hub, importEmt } from '../hub';

const ROUNDS = 30;
const SENDERS = 80;
const MOST_GROWTH = 3;

const CHASING = '/api/chasing?data_type=emt_data';
const AFTER_A_CHANGE = 'The chasing page, first after a change';

/** A firm that holds that many ISINs and sells some of them, evenly spread. One in twenty of those is absent. */
async function distributor(hub: Hub, held: number, sold: number): Promise<HubClient> {
  const firm = await hub.newFirm();
  await importEmt(firm, emtCsv(held), held);
  const rows = Array.from({ length: sold }, (_, n) => ({
    isin: isinOf(n % 20 === 0 ? held + 1 + n : (n * held) / sold),
    reference: String(n),
    sender: `Manager ${n % SENDERS}`,
  }));
  await firm.call('PUT', '/api/universe', { rows });
  return firm;
}

function timePages(firm: HubClient): Promise<Record<string, number>> {
  const load = async (path: string): Promise<void> => {
    if (!(await firm.call('GET', path)).total) throw new Error(`${path} found nothing`);
  };
  return medians(ROUNDS, async () => {
    await firm.call('PUT', `/api/universe/${isinOf(0)}`, { sender: 'Manager 0' });
    return {
      [AFTER_A_CHANGE]: await timed(() => load(CHASING)),
      'The chasing page': await timed(() => load(CHASING)),
      "A page of the universe's coverage": await timed(() => load('/api/coverage?universe=true&limit=25')),
    };
  });
}

export async function* largeUniverse(hub: Hub): AsyncGenerator<Figure> {
  const small = await timePages(await distributor(hub, 1000, 1000));
  const large = await timePages(await distributor(hub, 100_000, 10_000));
  for (const [name, ms] of Object.entries(large)) {
    yield ratio(
      `${name}, 10,000 of 100,000 / 1,000 ISINs`,
      ms,
      small[name] ?? Number.NaN,
      name === AFTER_A_CHANGE ? undefined : MOST_GROWTH,
    );
  }
}
