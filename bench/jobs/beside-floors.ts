import { emtCsv, emtTable, workbookOf } from '../emt-file';
import { type Figure, medians, ratio, timed } from '../figures';
import { BARE_READERS, bareJoin, bareWorkbook, openBareStore } from '../floors';
import { exportEmt, type Format, type Hub, importEmt } from '../hub';

const ROWS = 10_000;
const ROUNDS = 3;

const FORMATS = {
  csv: { name: 'CSV', reader: 'csv-parse', writer: 'join', mostIn: 2, mostOut: 1.7 },
  xlsx: { name: 'XLSX', reader: 'SheetJS', writer: 'join and SheetJS', mostIn: 1.7, mostOut: 1.3 },
};

/** Floors and product take turns, so that a busy moment on the machine weighs on both. */
export async function* besideFloors(hub: Hub, format: Format): AsyncGenerator<Figure> {
  const [header = [], ...rows] = emtTable(ROWS);
  const file = format === 'csv' ? emtCsv(ROWS) : workbookOf([header, ...rows]);
  const store = await openBareStore(hub.serverUrl);

  const times = await medians(ROUNDS, async () => {
    const firm = await hub.newFirm();
    await store.empty();
    return {
      bareIn: (await timed(() => BARE_READERS[format](file))) + (await timed(() => store.upsert(rows))),
      hubIn: await timed(() => importEmt(firm, file, ROWS)),
      bareOut: await timed(async () => {
        const selected = await store.select();
        bareJoin(selected);
        if (format === 'xlsx') bareWorkbook(selected);
      }),
      hubOut: await timed(() => exportEmt(firm, format)),
    };
  }).finally(store.close);

  const { name, reader, writer, mostIn, mostOut } = FORMATS[format];
  yield ratio(`Import 10,000 rows of ${name} / bare ${reader} and upsert`, times.hubIn, times.bareIn, mostIn);
  yield ratio(`Export 10,000 rows as ${name} / bare select, ${writer}`, times.hubOut, times.bareOut, mostOut);
}
