import { createProfiler } from '@/lib/convert/profile';
import { mapFile } from '@/lib/map/map-file';
import { columnLetter } from '@/lib/read/column-names';
import { fieldNamed } from '@/lib/standards/fields';

/** Fictional values, by the name that a test column gives them. */
const VALUES = {
  isin: ['LU9000000018', 'IE9000000021', 'LU9000000034'],
  otherIsin: ['DE9000000018', 'DE9000000026', 'DE9000000034'],
  lei: ['529900T8BM49AURSDO55'],
  name: ['Alder Global Equity A EUR Acc', 'Alder Global Equity I USD Dis', 'Alder Euro Bond Fund A EUR'],
  fund: ['Alder Global Equity', 'Alder Global Equity', 'Alder Euro Bond'],
  umbrella: ['Alder Funds SICAV'],
  class: ['A', 'I Acc', 'R'],
  firm: ['Alder Asset Management Ltd'],
  person: ['Ann Example', 'Bo Example'],
  index: ['Birch World Net Return', 'Birch Europe 600'],
  text: ['The fund seeks to grow its capital by investing in shares of companies around the world.'],
  words: ['Blue', 'Green'],
  ccy: ['EUR', 'USD', 'CHF'],
  country: ['LU', 'IE', 'LU'],
  // As in `name` and `fund`, the first two rows are classes of one fund.
  fundCcy: ['EUR', 'EUR', 'CHF'],
  date: ['2015-03-16', '2015-03-16', '2021-07-01'],
  time: ['12:00', '14:30'],
  fee: ['0.35%', '1.20%', '0.85%'],
  load: ['5.00%', '3.00%', '0%'],
  share: ['20%', '15%', '10%'],
  return: ['-12.4%', '3.1%', '8.9%'],
  price: ['104.12', '98.70', '1210.55'],
  amount: ['1000', '5000000', '250'],
  risk: ['3', '4', '2'],
  years: ['5', '3', '7'],
  days: ['2', '3', '2'],
  yn: ['Y', 'N', 'Y'],
  channel: ['B', 'R', 'P'],
  policy: ['Acc', 'Dist', 'Acc'],
  frequency: ['Daily', 'Monthly', 'Quarterly'],
  replication: ['Physical', 'Synthetic'],
  wkn: ['A9ZZ01', 'A9ZZ02', '999001'],
  valor: ['99000001', '99000002', '9900003'],
  sedol: ['B9ZZZ01', 'B9ZZZ12', '0999003'],
  ticker: ['ALDG', 'ALDU', 'ALDB'],
  bbg: ['ALDG LN', 'ALDU GY', 'ALDB SW'],
  ric: ['ALDG.L', 'ALDU.DE', 'ALDB.S'],
  exchange: ['London Stock Exchange', 'Xetra'],
  url: ['https://example.com/a.pdf', 'https://example.com/b.pdf'],
  none: [],
};

/** A table from `[header, values]` pairs. "Group > Header" has two header rows; values are a list or a name above. */
export function tableOf(columns, notes = {}) {
  const values = columns.map(([, given = 'none']) =>
    Array.isArray(given) ? given : Object.hasOwn(VALUES, given) ? VALUES[given] : given.split(';'),
  );
  const profiler = createProfiler({
    sheet: null,
    ...notes,
    columns: columns.map(([text, , fact], index) => {
      const headerRows = text ? text.split(' > ') : [];
      return { name: text, header: headerRows.at(-1) ?? '', headerRows, letter: columnLetter(index), fact };
    }),
  });
  const length = Math.max(3, ...values.map((cells) => cells.length));
  profiler.add(
    Array.from({ length }, (_, row) => ({
      number: row + 2,
      cells: values.map((cells) => cells[row % cells.length] ?? ''),
    })),
  );
  return profiler.finish();
}

export const OPTIONS = { standard: null, threshold: 0.7, level: 'moderate', saved: [] };

/** Maps one table. `keys` has each column's field as its key, with the standard unless that is the file's; or "-". */
export async function mapped(columns, options = {}, model = undefined) {
  const { standard, tables, modelNote } = await mapFile([tableOf(columns)], { ...OPTIONS, ...options }, model);
  const keys = tables[0].map(({ target }) =>
    target ? `${target.standard === standard ? '' : `${target.standard}:`}${fieldNamed(target).key}` : '-',
  );
  return { standard, mappings: tables[0], keys, modelNote };
}
