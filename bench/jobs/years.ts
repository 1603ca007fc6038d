import { type Figure, memory, ratio, timed, verdict } from '../figures';
import type { Hub } from '../hub';
import { openfundsMonth } from '../openfunds-file';

const ISINS = 500;
const [EARLY, LATE] = [6, 60];
const MOST_STORED = 1.5;

/** Monthly files for five years. The oldest is undone after half a year and at the end, and each time run again. */
export async function* fiveYears(hub: Hub): AsyncGenerator<Figure> {
  const firm = await hub.newFirm();
  const send = async (month: number): Promise<string> => {
    const [result] = (await firm.upload({ 'month.csv': openfundsMonth(ISINS, month) })).file_results;
    if (result.rows_inserted !== ISINS) throw new Error(`The import did not go as it should: ${result.error}`);
    await hub.vacuum();
    return result.import_id;
  };
  const oldest = `/api/imports/${await send(0)}`;
  const undoOldest = (): Promise<number> => timed(() => firm.call('POST', `${oldest}/undo`));

  for (let month = 1; month < EARLY; month++) await send(month);
  const early = await undoOldest();
  await firm.call('POST', `${oldest}/run`, {});

  const before = await hub.storedBytes();
  for (let month = EARLY; month < LATE; month++) await send(month);
  const [stored, file] = [((await hub.storedBytes()) - before) / (LATE - EARLY), openfundsMonth(ISINS, 0).length];
  const sizes = [stored, file].map((bytes) => `${Math.round(bytes / 1000)} kB`).join(' / ');
  yield {
    work: 'Stored for a month in which 50 cells changed / its file',
    target: `${MOST_STORED}×`,
    measured: `${verdict(`${(stored / file).toFixed(2)}×`, stored <= file * MOST_STORED)} (${sizes})`,
  };
  yield ratio(`Undo after ${LATE} months / after ${EARLY}`, await undoOldest(), early, 10);
  yield memory("The server's peak memory over those years", hub.peakMemory(), 1);
}
