import { setTimeout as sleep } from 'node:timers/promises';
import { emtCsv } from '../emt-file';
import { duration, type Figure, median, medians, quantile, ratio, timed, verdict } from '../figures';
import { type Hub, importEmt } from '../hub';
import { sampleDuring } from './look-ups';

const [TINY, SMALL, MEDIUM, LARGE] = [10, 1000, 10_000, 100_000];
const PAUSE_MS = 500;

export async function* smallUpload(hub: Hub): AsyncGenerator<Figure> {
  const [small, ...busy] = [await hub.newFirm(), await hub.newFirm(), await hub.newFirm()];
  const [tiny, files] = [emtCsv(TINY), [emtCsv(MEDIUM), emtCsv(MEDIUM, 1)]];
  const upload = (): Promise<number> => timed(() => importEmt(small, tiny, TINY));
  const { idle } = await medians(9, async () => ({ idle: await upload() }));

  const imports = Promise.all(busy.flatMap((firm) => files.map((file) => importEmt(firm, file, MEDIUM))));
  const times: number[] = [];
  while (!(await Promise.race([imports, sleep(PAUSE_MS)]))) times.push(await upload());
  yield ratio('A small upload while two firms import two files each, median / idle', median(times), idle, 10);
  yield ratio('The slowest of those uploads / idle', Math.max(...times), idle);
}

export async function* otherUsers(hub: Hub): AsyncGenerator<Figure> {
  const [small, large, file] = [await hub.newFirm(), await hub.newFirm(), emtCsv(LARGE)];
  await importEmt(small, emtCsv(SMALL), SMALL);
  const importing = timed(() => importEmt(large, file, LARGE));
  const waits = await sampleDuring(small, importing);
  const [wait, whole] = [quantile(waits, 0.95), await importing];
  const share = verdict(`${((100 * wait) / whole).toFixed(1)}%`, wait <= whole / 20 && waits.every(Number.isFinite));
  yield {
    work: "Other users' requests during a 100,000-row import, 95th percentile / the import",
    target: '5%, none failing',
    measured: `${share} (${duration(wait)} / ${duration(whole)})`,
  };
}
