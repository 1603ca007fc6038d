import { read, utils, write } from 'xlsx';
import table from '../../lib/standards/emt/emt-4.2.json' with { type: 'json' };
import { soundRecord } from './sound-records';

export const dayAt = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const soundValues = (days: number): Record<string, string> => ({
  ...soundRecord('emt').values,
  '00050': dayAt(days),
  '01000': dayAt(days),
  '07160': dayAt(days),
  '08090': dayAt(-765),
  '08100': dayAt(-401),
});

/** A Ready EMT of that many days from today, with each ISIN's changes. Its ex-post period ended over a year ago. */
export function emtOf(changes: Record<string, Record<string, string>>, days = -30) {
  const rows = Object.entries(changes).map(([isin, own]) => ({ '00010': isin, ...soundValues(days), ...own }));
  const fields = table.fields.filter(({ id }) => rows.some((row) => id in row));
  const lines = [fields.map(({ code }) => code), ...rows.map((row) => fields.map(({ id }) => row[id] ?? ''))];
  return lines.map((cells) => `${cells.join('|')}\n`).join('');
}

/** An EMT request sheet with sound answers in the cells that it marks, and the ISINs that it asked about. */
export function answered(base64: string) {
  const book = read(base64, { type: 'base64', cellStyles: true, sheetStubs: true });
  const sheet = book.Sheets.Request;
  const [codes, , , ...rows] = utils.sheet_to_json<string[]>(sheet, { header: 1 });
  const values = soundValues(-1);
  for (const r of rows.keys()) {
    for (const [c, code] of codes.entries()) {
      const [at, value] = [utils.encode_cell({ r: r + 3, c }), values[code.slice(0, 5)]];
      if (!value || !sheet[at]?.s?.fgColor) continue;
      sheet[at] = sheet[at].z?.endsWith('%') ? { t: 'n', v: Number(value), z: '0.00%' } : { t: 's', v: value };
    }
  }
  const buffer: Buffer = write(book, { type: 'buffer' });
  return { isins: rows.map(([isin]) => isin), text: utils.sheet_to_csv(sheet), buffer };
}
