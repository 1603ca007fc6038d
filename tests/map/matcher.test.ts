import { describe, expect, it } from 'vitest';
import { FIELD_RULES, LANGUAGES } from '@/lib/map/vocabulary';
import { NO_FIELD } from '@/lib/map/vocabulary/no-field';
import { STANDARDS } from '@/lib/standards/standards';
import { mapped } from './tables';

const ISIN = ['ISIN', 'isin'];
const second = async (column, options) => {
  const { keys, mappings } = await mapped([ISIN, column], options);
  return { key: keys[1], ...mappings[1] };
};

describe('values', () => {
  it.each([
    ['Currency', 'date'],
    ['Launch date', 'words'],
    ['Management fee', '1250000;830000'],
    ['Custodian', 'fee'],
    ['Fund name', 'otherIsin'],
    ['WKN-Nummer', 'text'],
  ])('veto the header "%s" over %s values', async (header, values) => {
    expect((await second([header, values])).key).toBe('-');
  });

  it('that are assets get no suggestion for the rest of their header', async () => {
    expect(await second(['Share Class Assets', '$6.54 M;$0.67 M'])).toMatchObject({ key: '-', suggestions: [] });
  });

  it('leave an implausible rate mapped, so that it is held and asked about', async () => {
    expect((await second(['Ongoing charges', '35%;42%'])).key).toBe('ongoing_charges');
  });

  it('choose between fields with one name', async () => {
    expect((await second(['Performance fee', 'yn'])).key).toBe('has_performance_fee');
    expect((await second(['Performance fee', 'share'])).key).toBe('performance_fee_in_prospectus');
    expect((await second(['Minimum investment', '1 share;10 shares'])).key).toBe(
      'minimal_initial_subscription_in_shares',
    );
  });

  it('place the columns of a table without headers, below the top band', async () => {
    const { keys, mappings } = await mapped(
      ['name', 'isin', 'ccy', 'policy', 'fee', 'date', 'otherIsin'].map((values) => ['', values]),
    );

    expect(keys).toEqual([
      'full_share_class_name',
      'isin',
      'share_class_currency',
      'share_class_distribution_policy',
      '-',
      '-',
      '-',
    ]);
    expect(Math.max(...mappings.map(({ confidence }) => confidence))).toBeLessThan(0.9);
  });

  it("don't make an index's or an iNAV's ISIN the row's own", async () => {
    const { keys } = await mapped([
      ['Index ISIN', 'otherIsin'],
      ['iNAV ISIN', 'otherIsin'],
      ['Code', 'isin'],
    ]);

    expect(keys).toEqual(['-', '-', 'isin']);
  });
});

describe('confidence', () => {
  it('falls with each word that the vocabulary cannot place', async () => {
    const headers = ['Management fee', 'Management fee zorp', 'Management fee zorp blik'];
    const [plain, one, two] = await Promise.all(headers.map((header) => second([header, 'fee'])));

    expect(plain.confidence).toBeGreaterThanOrEqual(0.9);
    expect(one.confidence).toBeLessThan(0.85);
    expect(two.key).toBe('-');
  });

  it('is lower when two columns have an equal claim, and the first gets the field', async () => {
    const { keys, mappings } = await mapped([ISIN, ['OCF (EUR)', 'fee'], ['OCF (USD)', 'fee']]);

    expect(keys).toEqual(['isin', 'ongoing_charges', '-']);
    expect(mappings[1].confidence).toBeLessThan(0.9);
    expect(mappings[1].reason).toContain('close call with column C');
    expect(mappings[2].reason).toContain('column B has that field');
  });

  it('under the threshold makes a suggestion, not a mapping', async () => {
    const { target, confidence, suggestions } = await second(['Inception', 'date'], { threshold: 0.95 });

    expect(target).toBeNull();
    expect(suggestions[0]).toEqual({ target: { standard: 'openfunds', id: 'OFST010240' }, confidence });
  });

  it('at a threshold of 0 still leaves a price without a field, and says why', async () => {
    const { key, reason } = await second(['NAV per share', 'price'], { threshold: 0 });

    expect([key, reason]).toEqual(['-', 'The header names a price or NAV; no field holds that.']);
  });
});

describe('neighbours', () => {
  it('give a bare date to the fee before it, but not to a price', async () => {
    const { keys } = await mapped([ISIN, ['NAV', 'price'], ['Date', 'date'], ['TER', 'fee'], ['Date', 'date']]);

    expect(keys.slice(1)).toEqual(['-', '-', 'ter_excluding_performance_fee', 'ter_excluding_performance_fee_date']);
  });

  it("make a currency the listing's when ISINs repeat by exchange", async () => {
    const isins = 'LU9000000018;LU9000000018;IE9000000021;IE9000000021';

    expect(
      (
        await mapped([
          ['ISIN', isins],
          ['Exchange', 'exchange'],
          ['Currency', 'ccy'],
        ])
      ).keys[2],
    ).toBe('listing_currency');
  });

  it("don't take a second name for the share class's", async () => {
    const { keys } = await mapped([ISIN, ['Name', 'fund'], ['Name', 'umbrella']]);

    expect(keys.slice(1)).toEqual(['fund_name', '-']);
  });
});

describe('odd headers', () => {
  it.each(['__proto__', 'constructor', '((((', '名前', 'fee '.repeat(5000), 'kosten'.repeat(900)])(
    '%#: map to nothing',
    async (header) => {
      expect((await second([header, 'words'])).key).toBe('-');
    },
  );
});

describe('the vocabulary', () => {
  it('leads to every field that a template gives for a fact of the trade', () => {
    const named = new Set(FIELD_RULES.map(({ fact }) => fact));
    const given = Object.values(STANDARDS).flatMap(({ isTemplate, headers }) =>
      isTemplate ? Object.keys(headers.facts) : [],
    );

    expect(given.filter((fact) => !named.has(fact))).toEqual([]);
  });

  it('gives every term a meaning that is an English concept, or that a rule uses', () => {
    const patterns = [
      ...FIELD_RULES.flatMap(({ sure, likely, weak, allow }) => [sure, likely, weak, allow]),
      ...NO_FIELD.map((rule) => rule.patterns),
    ];
    const known = new Set([...patterns, ...Object.keys(LANGUAGES[0])].join(' ').match(/\w+/g));
    const meanings = LANGUAGES.flatMap((language) => Object.keys(language).flatMap((meaning) => meaning.split(' ')));

    expect(meanings.filter((concept) => !known.has(concept))).toEqual([]);
  });
});
