import { describe, expect, it } from 'vitest';
import { OfflineHub } from '@/lib/wiring/offline-hub';

const [A, B] = ['LU9000000018', 'IE9000000021'];

async function found(rule: string, lines: string[], choices = []) {
  const { audit } = await new OfflineHub().import(Buffer.from(`${lines.join('\n')}\n`), { choices });
  return audit.groups.filter((group) => group.rule === rule).flatMap(({ examples }) => examples);
}

describe('two columns with one header', () => {
  const twins = (header: string, [a, b]: string[], choices = []) =>
    found('column.repeated', [`ISIN;${header};${header}`, `${A};${a};${a}`, `${B};${a};${b}`], choices);

  it.each([
    ['Ongoing charges', '1.50%', '1.20%'],
    ['OFST452200', '0.015', '0.012'],
    ['07100_Financial_Instrument_Gross_Ongoing_Costs', '0.015', '0.012'],
    ['SRI', '3', '4'],
    ['Currency', 'EUR', 'USD'],
    ['Launch date', '2015-03-16', '2018-11-20'],
    ['Fund name', 'Alder Equity', 'Birch Equity'],
    ['Name', 'Alder Equity', 'Birch Equity'],
    ['Domicile', 'LU', 'IE'],
    ['Management fee', '1.50%', '1.20%'],
  ])('are named where they differ: %s', async (header, a, b) => {
    expect(await twins(header, [a, b])).toEqual([
      { isin: B, message: expect.stringMatching(`B and C .*"${header}".*"${a}".*"${b}"`) },
    ]);
  });

  it('do not put the second into a neighbouring field', async () => {
    const hub = new OfflineHub();
    await hub.import(Buffer.from(`ISIN;Fund currency;Fund currency\n${A};EUR;USD\n`));
    expect(hub.shareClasses.get(A)?.records.openfunds?.values).toEqual({ OFST010410: 'EUR' });
  });

  it("are named if they hold ISINs, unless the second is a benchmark's", async () => {
    const after = (header: string) => found('column.repeated', [`ISIN;${header};ISIN`, `${A};Alder;${B}`]);
    expect([await after('Name'), await after('Benchmark')]).toMatchObject([[{ isin: A }], []]);
  });

  it('are named where only the unused one has a value', async () => {
    const lines = ['ISIN;TER;TER', `${A};1.5%;`, `${B};;1.2%`];
    expect(await found('column.repeated', lines)).toMatchObject([{ isin: B }]);
  });

  it('are compared beyond the rows that are profiled', async () => {
    const lines = ['ISIN;TER;TER', ...Array(400).fill(`${A};1.5%;1.5%`), `${B};1.5%;1.2%`];
    expect(await found('column.repeated', lines)).toMatchObject([{ isin: B }]);
  });

  it('need no word if they say the same, or once a user has chosen', async () => {
    expect(await twins('TER', ['1.5%', '1.50 %'])).toEqual([]);
    const target = { standard: 'openfunds', id: 'OFST452200' };
    for (const choice of [{ target }, { target: null }])
      expect(await twins('Ongoing charges', ['1.5%', '1.2%'], [{ column: 'Ongoing charges (C)', choice }])).toEqual([]);
  });
});

describe('a risk indicator without a method', () => {
  const assumed = (header: string, more = '', choices = []) =>
    found('column.assumed', [`ISIN;${header}`, `${A};6${more}`], choices);

  it.each(['Risk indicator', 'Risikoindikator', 'Risk class'])(
    'is taken as the SRI, and says so: %s',
    async (header) => {
      expect(await assumed(header)).toMatchObject([{ message: expect.stringMatching(/SRI or .*SRRI/) }]);
    },
  );

  it.each([
    ['Summary risk indicator', ''],
    ['SRRI', ''],
    ['Risk indicator;SRRI', ';5'],
    ['Risk indicator;PRIIPs KID link', ';https://example.com/a.pdf'],
  ])('needs no word under %s', async (header, more) => {
    expect(await assumed(header, more)).toEqual([]);
  });

  it('needs none once a user has confirmed it', async () => {
    const choice = { target: { standard: 'emt', id: '04010' } };
    expect(await assumed('Risk indicator', '', [{ column: 'Risk indicator', choice }])).toEqual([]);
  });
});
