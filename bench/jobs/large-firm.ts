import type { HubClient } from '@/tests/support/hub-client';
import { emtCsv } from '../emt-file';
import { type Figure, medians, memory, ratio, timed } from '../figures';
import { exportEmt, type Hub, importEmt } from '../hub';
import { timeLookUps } from './look-ups';

const [SMALL, MEDIUM, LARGE] = [1000, 10_000, 100_000];
const MOST_GROWTH = 11;

async function inAndOut(firm: HubClient, file: BlobPart, rows: number): Promise<Record<'Import' | 'Export', number>> {
  return { Import: await timed(() => importEmt(firm, file, rows)), Export: await timed(() => exportEmt(firm, 'csv')) };
}

/** What follows an import in the next month. Each step should grow in proportion to the rows, or less. */
async function nextMonth(firm: HubClient, file: BlobPart, rows: number): Promise<Record<string, number>> {
  const first = `/api/imports/${(await firm.call('GET', '/api/imports')).rows[0].id}`;
  let second = '';
  return {
    'A second import, with every ISIN changed': await timed(async () => {
      second = `/api/imports/${await importEmt(firm, file, rows)}`;
    }),
    'An audit that must be made anew': await timed(() => firm.call('GET', first)),
    'The first page of the preview': await timed(() => firm.call('GET', `${second}/rows`)),
    'An undo': await timed(() => firm.call('POST', `${second}/undo`)),
  };
}

function* ratios(sizes: string, large: Record<string, number>, small: typeof large, most?: number): Generator<Figure> {
  for (const [name, ms] of Object.entries(large)) yield ratio(`${name}, ${sizes}`, ms, small[name] ?? Number.NaN, most);
}

/** The smaller sizes are measured first, while the tables are small too. */
export async function* largeFirm(hub: Hub): AsyncGenerator<Figure> {
  const [mediumFile, largeFile] = [emtCsv(MEDIUM), emtCsv(LARGE)];
  const [small, large] = [await hub.newFirm(), await hub.newFirm()];
  await importEmt(small, emtCsv(SMALL), SMALL);
  const smallLookUps = await timeLookUps(small);
  const mediumTimes = await medians(3, async () => inAndOut(await hub.newFirm(), mediumFile, MEDIUM));

  yield* ratios('100,000 / 10,000 rows of CSV', await inAndOut(large, largeFile, LARGE), mediumTimes, MOST_GROWTH);
  yield memory("The server's peak memory up to there", hub.peakMemory(), 1);
  yield* ratios('100,000 / 1,000 ISINs', await timeLookUps(large), smallLookUps, 2);
}

export async function* laterWork(hub: Hub): AsyncGenerator<Figure> {
  const timesAt = async (rows: number): Promise<Record<string, number>> => {
    // Making a file blocks this process, which after a long import could miss that the server closed an idle connection.
    const [first, second] = [emtCsv(rows), emtCsv(rows, 1)];
    const firm = await hub.newFirm();
    await importEmt(firm, first, rows);
    return nextMonth(firm, second, rows);
  };
  const medium = await timesAt(MEDIUM);
  yield* ratios('100,000 / 10,000 rows', await timesAt(LARGE), medium);
  yield memory("The server's peak memory for those four", hub.peakMemory());
}
