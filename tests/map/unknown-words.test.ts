import { describe, expect, it } from 'vitest';
import { mapped } from './tables';

const beside = (...columns) => mapped([['ISIN', 'isin'], ...columns]);
const keyOf = async (header, values) => (await beside([header, values])).keys[1];

describe('a header with a word that the vocabulary lacks', () => {
  it('is mapped, but not as sure, when no other column could be the fact', async () => {
    const { keys, mappings } = await beside(['Nominated custodian', 'firm']);

    expect(keys[1]).toBe('custodian_bank_name');
    expect(mappings[1].confidence).toBeLessThan(0.75);
    expect(mappings[1].reason).toContain('No other column');
  });

  it('is left when another column gives the fact, even in another field', async () => {
    expect((await beside(['Zebra currency', 'ccy'], ['Fund currency', 'ccy'])).keys).toEqual([
      'isin',
      '-',
      'fund_currency',
    ]);
  });

  it('is left when the rest of the header is open and the values tell nothing', async () => {
    expect(await keyOf('Zebra start date', 'date')).toBe('-');
  });

  it('is left when the column is empty', async () => {
    expect(await keyOf('Nominated custodian', 'none')).toBe('-');
  });

  it('is read by the last part of a compound', async () => {
    expect(await keyOf('Stammbörse', 'exchange')).toBe('exchange_place');
  });
});

describe('what is no part of the name', () => {
  it.each([
    'Launch date (yy/mm/dd)',
    'Startdatum (ÅÅ-MM-DD)',
    'Perustamispäivä (pp.kk.vvvv)',
    'Date de création JJ/MM/AA',
    'Inception Date 2',
  ])('leaves "%s" the launch date', async (header) => {
    expect(await keyOf(header, 'date')).toBe('launch_date');
  });
});

describe("a database's or a form's wording", () => {
  it.each([
    ['incptn_dt', 'date', 'launch_date'],
    ['bnchmrk_nm', 'index', 'benchmark'],
    ['min_invstmt_amt', 'amount', 'minimal_initial_subscription_in_amount'],
    ['dateoflisting', 'date', 'listing_date'],
    ['Who is the custodian?', 'firm', 'custodian_bank_name'],
    ['Management fee - enter as a percentage, e.g. 0.75', 'fee', 'management_fee_applied'],
    ['Listing > Currency', 'ccy', 'listing_currency'],
  ])('is understood in "%s"', async (header, values, key) => {
    expect(await keyOf(header, values)).toBe(key);
  });
});

describe('values', () => {
  it.each([
    ['Quotation', 'U'],
    ['Exchange', 'U'],
    ['2024', 'd'],
    ['2024', 'd;c'],
  ])('that are lone letters give "%s" (%s) no field', async (header, values) => {
    expect(await keyOf(header, values)).toBe('-');
  });

  it('make "Quotation" in an EMT that of a structured security', async () => {
    const { mappings } = await mapped(
      [
        ['ISIN', 'isin'],
        ['Quotation', 'U'],
      ],
      { standard: 'emt' },
    );

    expect(mappings[1].target).toEqual({ standard: 'emt', id: '00096' });
  });

  it.each([
    ['Actions;Obligations;Monétaire', 'efama_main_efc_category'],
    ['Equity A;Equity B', 'share_class_extension'],
    ['EUR Acc;USD Dis', 'share_class_extension'],
  ])('such as %s decide what "Classe" is', async (values, key) => {
    expect(await keyOf('Classe', values)).toBe(key);
  });

  it.each(['Physical;Synthetic', 'Optimised;Replicated'])(
    'such as %s make "Methodology" the replication',
    async (values) => {
      expect(await keyOf('Methodology', values)).toBe('replication_methodology_first_level');
    },
  );

  it('that are names never suggest the ISIN', async () => {
    const { mappings } = await mapped([['Share class name', 'name']]);

    expect(mappings[0].suggestions.map(({ target }) => target.id)).not.toContain('OFST020000');
  });
});
