import * as XLSX from 'xlsx';
import type { RuleId } from '@/lib/check/rules';
import { ISIN } from '../support/sound-records';

const under = (header: string, ...cells: string[]): string =>
  `OFST020000;${header}\n${cells.map((cell) => `${ISIN};${cell}\n`).join('')}`;

const emt = (header: string, cell: string): string =>
  `00010_Financial_Instrument_Identifying_Data;${header}\n${ISIN};${cell}\n`;
const datedEmt = (date: string): string => emt('00050_General_Reference_Date', date);

const dated = (date: string): string => under('OFST452200;OFST452220', `0.015;${date}`);
const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const LEI = '999900MARRAMBAY00176';
const ofOneFund = (currency: string): string =>
  `${under('OFST010030;OFST010410', `${LEI};EUR`)}LU9000000026;${LEI};${currency}\n`;

const answered = (rows: string): string => `OFST020000;Data Hub request;OFST020540\n${rows}\n`;

const launched = (time: string): string => under('OFST020560', `2020-03-31${time}`, `2021-06-14${time}`);

const webPage = (charges: string): string =>
  `<table><tr><td>OFST020000<td>OFST452200<tr><td>${ISIN}<td>${charges}</table>`;

const DIVISION_BY_ZERO = 7;

function workbookWith(charges: XLSX.CellObject): Buffer {
  const sheet = XLSX.utils.aoa_to_sheet([
    ['OFST020000', 'OFST452200'],
    [ISIN, charges],
  ]);
  return XLSX.write(XLSX.utils.book_new(sheet), { type: 'buffer' });
}

const inLanguages = (...rows: string[]) =>
  `00030_Portfolio_Identifying_Data;00120_Reference_Language;04040_Investment_Objective_Portfolio\n${rows.map((row) => `${ISIN};${row}\n`).join('')}`;

export type Upload = string | Buffer;

/** A rule that is raised while files are imported, uploads that break it, and the nearest uploads that do not. */
// biome-ignore format: one case a line
export const FILE_CASES: [rule: RuleId, fires: Upload[], quiet: Upload[]][] = [
  ['row.isin', [`${under('OFST020540', 'EUR')}LU9100000018;EUR\n`], [under('OFST020540', 'EUR')]],
  ['row.shape', [under('OFST001000', 'Tern', 'Tern; Sons', 'Tern')], [under('OFST001000', '"Tern; Sons"')]],
  ['row.unknown', [under('OFST020540', 'EUR'), answered(`${ISIN};x;USD\nLU9000000026;x;USD`)], [under('OFST020540', 'EUR'), answered(`${ISIN};x;USD\nLU9000000026;x;`)]],
  ['row.country', [under('OFST600000;OFST603000', ';yes')], [under('OFST600000;OFST603000', 'DE;yes')]],
  ['row.language', [inLanguages('deu;Wachstum', 'Englsh;Growth')], [inLanguages('deu;Wachstum', 'eng.;Growth')]],
  ['row.language', [inLanguages(';Growth', 'deu;Wachstum')], [inLanguages('deu;Wachstum', ';Wachstum')]],
  ['row.repeated', [under('OFST020540', 'EUR', 'USD')], [under('OFST020540', 'EUR', 'EUR')]],
  ['row.repeated_listing', [under('OFST062010', 'EUR', 'USD')], [under('OFST062010', 'EUR', 'EUR')]],
  ['column.repeated', [under('OFST020540;OFST020540', 'EUR;USD')], [under('OFST020540;OFST020540', 'EUR;EUR')]],
  ['column.assumed', [under('Risk indicator', '4')], [under('Summary risk indicator', '4')]],
  ['cell.error', [workbookWith({ t: 'e', v: DIVISION_BY_ZERO })], [workbookWith({ t: 'n', v: 0 })]],
  ['cell.struck', [webPage('<s>0.35%</s>')], [webPage('<s>0.45%</s>0.35%')]],
  ['cell.cut', [under('OFST452200', '1.85%', '1').trim()], [under('OFST452200', '1.85%', '1%').trim()]],
  ['cell.doubtful', [under('OFST452200', '0.01').trim()], [under('OFST452200', '0.01')]],
  ['text.garbled', [under('OFST001000', 'GrÃ¼n')], [under('OFST001000', 'Grün')]],
  ['text.encoding', [Buffer.from(under('OFST001000', 'Société'), 'latin1')], [under('OFST001000', 'Société')]],
  ['invalid.type', [under('OFST020560', '2026-02-30')], [under('OFST020560', '2026-02-28')]],
  ['invalid.list', [under('OFST020540', 'EUU')], [under('OFST020540', 'EUR')]],
  ['invalid.range', [emt('04010_Risk_Tolerance_PRIIPS_Methodology', '8')], [emt('04010_Risk_Tolerance_PRIIPS_Methodology', '7')]],
  ['invalid.length', [emt('00030_Financial_Instrument_Name', 'x'.repeat(256))], [emt('00030_Financial_Instrument_Name', 'x'.repeat(255))]],
  ['invalid.check_digit', [under('OFST001030', '999900MARRAMBAY00167')], [under('OFST001030', '999900MARRAMBAY00176')]],
  ['held.scale', [under('Ongoing Charges', '0.03')], [under('Ongoing Charges', '0.03%')]],
  ['held.date_order', [under('Share Class Launch Date', '03/04/2020')], [under('Share Class Launch Date', '13/04/2020')]],
  ['held.time_zone', [launched('T22:00:00Z')], [launched('T09:30:00Z')]],
  ['held.decimal_mark', [under('Minimal Initial Subscription In Shares', '1,125')], [under('Minimal Initial Subscription In Shares', '1,125.5')]],
  ['held.implausible', [under('OFST452200', '35%')], [under('OFST452200', '0.35%')]],
  ['held.bound', [under('OFST452000', 'up to 1.2%')], [under('OFST452010', 'up to 1.2%')]],
  ['record.conflict', [dated('2026-06-30'), under('OFST452200', '0.016')], [dated('2026-06-30'), under('OFST452200', '0.015')]],
  ['record.pending', [dated(inDays(30))], [dated(inDays(0))]],
  ['record.far_ahead', [dated('2026-06-30'), dated(inDays(400))], [dated('2026-06-30'), dated(inDays(300))]],
  ['fund.disagrees', [ofOneFund('USD')], [ofOneFund('EUR')]],
  ['upload.older', [datedEmt('2026-06-30'), datedEmt('2026-05-31')], [datedEmt('2026-06-30'), datedEmt('2026-06-30')]],
  ['upload.fee_jump', [under('OFST452200', '0.002'), under('OFST452200', '0.02')], [under('OFST452200', '0.002'), under('OFST452200', '0.003')]],
];
