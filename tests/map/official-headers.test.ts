import { describe, expect, it } from 'vitest';
import { mapFile } from '@/lib/map/map-file';
import { TEMPLATE_IDS } from '@/lib/standards/crosswalk';
import { PLAIN_NAMES, STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS } from '@/lib/standards/types';
import { mapped, OPTIONS, tableOf } from './tables';

const EMT = [
  ['00010_Financial_Instrument_Identifying_Data', 'isin'],
  ['00030_Financial_Instrument_Name', 'name'],
];
const EPT = [
  ['00030_Portfolio_Identifying_Data', 'isin'],
  ['01090_SRI', 'risk'],
];
const EET = [
  ['00010_EET_Version'],
  ['20000_Financial_Instrument_Identifying_Data', 'isin'],
  ['20040_Financial_Instrument_SFDR_Product_Type'],
];
const TPT = [['1_Portfolio_identifying_data', 'isin'], ['3_Portfolio_name'], ['12_CIC_code_of_the_instrument']];

describe.each(STANDARD_IDS)('every field of %s', (standard) => {
  const fields = STANDARDS[standard].fields.filter(({ id }) => !id.startsWith('OFST9999'));
  const keys = fields.map(({ key }) => key);

  it('is known by its code, in any letter case and spacing, and that tells the data type', async () => {
    const result = await mapped(fields.map(({ code }) => [` ${code.toLowerCase().replaceAll('_', ' ')} `]));

    expect(result.standard).toBe(standard);
    expect(result.keys).toEqual(keys);
    expect(result.mappings.every(({ official, confidence }) => official && confidence === 1)).toBe(true);
  });

  it.each(['label', 'key'])('is known by its %s, which is not an official header', async (name) => {
    const result = await mapped(
      fields.map((field) => [field[name]]),
      { standard },
    );

    expect(result.keys).toEqual(keys);
    expect(result.mappings.some(({ official }) => official)).toBe(false);
  });

  it('is known by its label when it stands alone', async () => {
    const found = [];
    for (const { label } of fields) found.push(...(await mapped([[label]], { standard })).keys);

    expect(found).toEqual(keys);
  });
});

describe.each(['emt', 'ept'] as const)('every code of the %s', (standard) => {
  const { fields } = STANDARDS[standard];

  it.each<[string, (code: string) => string]>([
    ['after a table name', (code) => `${standard}.${code}`],
    ['as R writes it', (code) => `X${code.replaceAll('-', '.')}`],
    ['without its noughts', (code) => code.replace(/^0+/, '')],
    ['before its presence flag', (code) => `${code} (M)`],
    ['cut to 30 characters', (code) => code.slice(0, 30)],
  ])('is known %s', async (_, written) => {
    const result = await mapped(fields.map(({ code }) => [written(code)]));

    expect([result.standard, result.keys]).toEqual([standard, fields.map(({ key }) => key)]);
    expect(result.mappings.every(({ official }) => official)).toBe(true);
  });
});

describe('official headers', () => {
  it('takes some of the words under the right number', async () => {
    const { keys } = await mapped([...EMT, ['08070_Transaction_Costs', 'fee'], ['07110_Fee', 'fee']]);

    expect(keys.slice(2)).toEqual(['transaction_costs_ex_post', 'management_fee']);
  });

  it('never gives a numbered column to another field, and only offers its own under an unlike name', async () => {
    const { keys } = await mapped([
      ...EMT,
      ['00040_Financial_Instrument_Currency', 'ccy'],
      ['08070_Transaktionskosten', 'fee'],
      ['08030 Frais courants', 'fee'],
      ['08045_Management fee', 'fee'],
    ]);

    expect(keys.slice(3)).toEqual(['transaction_costs_ex_post', 'ongoing_costs_ex_post', '-']);
  });

  it('takes a language that is not in round brackets', async () => {
    const { mappings } = await mapped([['OFST020000'], ['OFST010300_it'], ['OFST010300 [FR]']]);

    expect(mappings.map(({ target }) => target.id)).toEqual(['OFST020000', 'OFST010300(it)', 'OFST010300(fr)']);
  });

  it('maps the six plain names surely, even over bad values', async () => {
    const { keys, mappings } = await mapped(PLAIN_NAMES.map((name) => [name, '1;2']));

    expect(keys).toEqual(PLAIN_NAMES);
    expect(Math.min(...mappings.map(({ confidence }) => confidence))).toBeGreaterThanOrEqual(0.9);
  });

  it("takes an earlier version's code, whose number has since changed", async () => {
    const { keys, mappings } = await mapped([...EMT, ['05090_Maturity_Date', 'date']]);

    expect(keys[2]).toBe('maturity_date');
    expect(mappings[2].official).toBe(true);
  });

  it('takes a misspelt name under the right number, but not another name', async () => {
    const { keys } = await mapped([
      ...EMT,
      ['07100_Financial_Instrument_Gros_Ongoing_Cost', 'fee'],
      ['09010_Manufacturer_ESG_Exclusions_Germany', 'yn'],
      ['09020', 'fee'],
    ]);

    expect(keys.slice(2)).toEqual(['gross_ongoing_costs', '-', '-']);
  });

  it('joins a number to the name in the row under it', async () => {
    const { standard, keys } = await mapped([
      ['00030 > Portfolio_Identifying_Data', 'isin'],
      ['01090 > SRI', 'risk'],
    ]);

    expect([standard, keys]).toEqual(['ept', ['isin', 'sri']]);
  });

  it('keeps the country or language of an openfunds id, and private ids', async () => {
    const headers = ['OFST020000 ISIN', 'OFST6030DE', 'OFST010300 (de)', 'OFST603000', 'OFST600000', 'OFST900123'];
    const { mappings } = await mapped(headers.map((header) => [header]));

    expect(mappings.map(({ target }) => target.id)).toEqual([
      'OFST020000',
      'OFST6030DE',
      'OFST010300(de)',
      'OFST6030XX',
      'OFST600000',
      'OFST900123',
    ]);
  });

  it('skips the columns that openfunds marks as non-standard or to ignore', async () => {
    const { keys } = await mapped([
      ['OFST020000', 'isin'],
      ['OFST999990 > WKN', 'wkn'],
      ['OFST999999 > Currency', 'ccy'],
    ]);

    expect(keys).toEqual(['isin', '-', '-']);
  });

  it('follows a revoked id to its successor only where the values fit, and says why not', async () => {
    const fitting = await mapped([
      ['OFST020000', 'isin'],
      ['OFST010210', 'yes;no'],
    ]);
    const other = await mapped([
      ['OFST020000', 'isin'],
      ['OFST010210', 'date'],
      ['OFST001105', 'lei'],
    ]);

    expect(fitting.keys[1]).toBe('currency_hedge_portfolio');
    expect(other.keys.slice(1)).toEqual(['-', '-']);
    expect(other.mappings[1].reason).toMatch(/replaced by Currency Hedge Portfolio.*don't fit/);
    expect(other.mappings[2].reason).toMatch(/no field replaces it/);
  });

  it('takes a file of OFEM ids as an EMT, with their translations', async () => {
    const { standard, keys, mappings } = await mapped([
      ['OFST020000', 'isin'],
      ['OFEM010100', 'yes'],
      ['OFEM060100', 'both'],
    ]);

    expect([standard, keys]).toEqual(['emt', ['isin', 'investor_type_retail', 'execution_only']]);
    expect(mappings[2].hint.translations.both).toBe('B');
  });

  it('gives a column that two OFEM ids share to the one with values', async () => {
    const { keys } = await mapped([['OFST020000', 'isin'], ['OFEM071000'], ['OFEM071001', '0.01']]);

    expect(keys).toEqual(['isin', '-', 'gross_ongoing_costs']);
  });

  it('sends each OFEM and OFEP id to its column', async () => {
    for (const { code, target = null } of TEMPLATE_IDS.filter(({ label }) => !/identif/i.test(label))) {
      expect((await mapped([[code]])).mappings[0].target, code).toEqual(target);
    }
  });
});

describe('the data type', () => {
  it.each([
    ['TPT', TPT, null],
    ['EET', EET, 'emt'],
    ['EMT', EMT, 'ept'],
    ['EPT', EPT, 'openfunds'],
    [
      'openfunds',
      [
        ['OFST020000', 'isin'],
        ['OFST020060', 'name'],
      ],
      'emt',
    ],
  ])('refuses %s headers by name', async (name, columns, standard) => {
    await expect(mapped(columns, { standard })).rejects.toMatchObject({
      kind: 'other_template',
      message: expect.stringContaining(name),
    });
  });

  it('takes a home-made list as whichever type was chosen', async () => {
    const { standard, keys } = await mapped(
      [
        ['ISIN', 'isin'],
        ['Fund name', 'name'],
        ['OCF', 'fee'],
        ['WKN', 'wkn'],
      ],
      { standard: 'emt' },
    );

    expect([standard, keys]).toEqual(['emt', ['isin', 'name', 'gross_ongoing_costs', 'openfunds:wkn']]);
  });

  it('leaves out a TPT sheet beside an EMT, and says so', async () => {
    const { standard, tables } = await mapFile(
      [tableOf(TPT, { sheet: 'Holdings' }), tableOf(EMT, { sheet: 'MiFID' })],
      OPTIONS,
    );

    expect(standard).toBe('emt');
    expect(tables[0].every(({ target, reason }) => target === null && reason.includes('TPT'))).toBe(true);
  });

  it('stays static data when a list has one or two columns of a template', async () => {
    const { standard, keys } = await mapped([
      ['ISIN', 'isin'],
      ['Name', 'name'],
      ['SRI', 'risk'],
      ['Transaction costs', 'fee'],
    ]);

    expect(standard).toBe('openfunds');
    expect(keys.slice(2)).toEqual(['emt:risk_tolerance_priips_sri', 'emt:transaction_costs_ex_ante']);
  });

  it("follows a document's fixed facts", async () => {
    const fact = (id) => ({ page: 1, quote: '', target: { standard: 'ept', id } });
    const { standard, keys, mappings } = await mapped([
      ['ISIN', 'isin', fact('00030')],
      ['Risk', 'risk', fact('01090')],
    ]);

    expect([standard, keys, mappings[1].method]).toEqual(['ept', ['isin', 'sri'], 'document']);
  });
});
