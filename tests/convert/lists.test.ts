import { describe, expect, test } from 'vitest';
import { nearestValue } from '@/lib/convert/nearest';
import { phrasesOf } from '@/lib/read/parse/words';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { emt, ept, number, of, one, read } from './columns';

const POLICY = of('020400');
const DOMICILE = of('010010');
const CURRENCY = of('020540');

const CASES: [Field, string, string[]][] = [
  [
    POLICY,
    'accumulating',
    [
      'Acc',
      'thesaurierend',
      'Capitalisant',
      'Accumulazione',
      'Acumulación',
      'herbeleggend',
      'Ackumulerande',
      'USD Acc',
      'non-distributing',
    ],
  ],
  [
    POLICY,
    'distributing',
    [
      'Dist',
      'Inc',
      'ausschüttend',
      'ausschuettend',
      'Distribuzione',
      'reparto',
      'uitkerend',
      'udloddende',
      'Quarterly',
    ],
  ],
  [POLICY, 'accumulating', ['Capitalizzati', 'Re-invested', 'thesaur.']],
  [POLICY, 'distributing', ['Distribuiti', 'Income units', 'Distribution et/ou report']],
  [of('020545'), 'active', ['Vivant']],
  [of('023552'), 'twice a year', ['2x p.a.', 'halbj.']],
  [of('023552'), 'monthly', ['Monthly distribution', 'mtl.']],
  [POLICY, 'accumulating & distributing', ['Mixte', 'Accumulating and Distributing']],
  [POLICY, 'invalid.list', ['not accumulating', 'partly distributing', 'constructor', '__proto__']],
  [of('020300'), 'daily', ['Quotidienne', 'börsentäglich', 'giornaliera', 'dagligen']],
  [of('020300'), 'twice a year', ['Semi-Annually', 'halbjährlich']],
  [of('020300'), 'invalid.list', ['bi-weekly', 'bi-monthly', 'fortnightly', 'bimestriel']],
  [of('020300'), 'weekly', ['Weekly (Friday)', 'Weekly dealing']],
  [of('405521'), 'yearly', ['annually', 'jährlich']],
  [ept('01010'), '252', ['daily', 'täglich', '252.0']],
  [ept('01010'), '12', ['Monthly', 'mensile']],
  [of('010900'), 'physical', ['Physisch', 'Full Replication', 'Optimised', 'Direct Replication (physically)']],
  [of('010900'), 'synthetical', ['Synthetic', 'Swap-based', 'réplication synthétique']],
  [of('010900'), 'invalid.list', ['physical or synthetic']],
  [of('010901'), 'optimized (equities) / sampled (bonds)', ['Stratified Sampling', 'Physical (Optimized)']],
  [of('350100'), 'Bond', ['Fixed Income', 'Renten', 'OBBLIGAZIONARIO CORPORATE']],
  [of('350100'), 'Other', ['Private Equity', 'Commodities']],
  [of('160100'), 'Company With Variable Capital (SICAV)', ['SICAV', 'Luxembourg SICAV']],
  [of('160100'), 'Contractual Fund', ['FCP', 'Sondervermögen']],
  [of('160040'), 'UCITS', ['OGAW', 'UCITS V']],
  [of('160040'), 'invalid.list', ['non-UCITS', 'Yes']],
  [of('020261'), 'yes', ['Currency Hedged (EUR)', 'Ja']],
  [of('020261'), 'no', ['Unhedged', 'not hedged', 'None']],
  [of('020545'), 'invalid.list', ['closed', 'inactive']],
  [of('023552'), 'blank', ['Accumulating', 'None']],
  [of('010266'), 'fortnightly', ['Fornightly']],
  [of('024000'), '5', ['5.0', '5/7', '05']],
  [of('024000'), 'invalid.list', ['-5', '5%', '8']],
  [of('011000'), 'yes', ['Yes', 'Y', 'ja', 'oui', 'Sì', 'TRUE', '1', 'x', '✓', 'kyllä']],
  [of('011000'), 'no', ['NO', 'nein', 'non', 'FALSE', '0', 'nej', '✗']],
  [of('011000'), 'invalid.list', ['Pending', '2', '-1', 'Yes/No']],
  [emt('00045'), 'N', ['No', 'false']],
  [emt('00047'), 'N', ['thesaurierend']],
  [emt('00090'), '02', ['2', '2.0']],
  [emt('02010'), 'Neutral', ['NEUTRAL', 'neutre']],
  [emt('00060'), 'N', ['Non-UCITS', 'n', 'AIF']],
  [emt('00060'), 'invalid.list', ['No']],
  [emt('06010'), 'B', ['Both', 'Retail & Professional', 'B - Both']],
  [emt('06010'), 'invalid.list', ['X', 'Yes']],
  [DOMICILE, 'IE', ['ie', 'IRL', 'Ireland', 'Irland', 'Irlande', 'Irlanda', 'Ierland', 'Irlanti', 'Irish']],
  [DOMICILE, 'DK', ['Denmark (DK)', 'DK - Danmark', 'Dänemark']],
  [DOMICILE, 'GB', ['UK', 'Royaume-Uni']],
  [DOMICILE, 'NA', ['NA', 'Namibia']],
  [DOMICILE, 'blank', ['n/a', 'n.a.', 'na', '-']],
  [DOMICILE, 'invalid.list', ['Denmark (SE)', 'Europe', 'ZZ', 'constructor']],
  [of('010011'), 'LUX', ['LU', 'Lussemburgo']],
  [of('020710'), 'LU|DE|GB', ['LU|DE|GB', 'LU, DE, UK', 'Luxembourg; Germany; United Kingdom', 'LU DE GB']],
  [CURRENCY, 'EUR', ['eur', 'Euro', '€', 'Euro (EUR)']],
  [CURRENCY, 'GBP', ['GBP (H)', 'GBP-hedged', 'GBP unhedged']],
  [CURRENCY, 'invalid.list', ['USD (hedged to EUR)', 'USD (EUR hedged)']],
  [of('010410'), 'invalid.list', ['GBP (H)']],
  [CURRENCY, 'USD', ['US-Dollar', 'US$', 'dollar américain']],
  [CURRENCY, 'CHF', ['Schweizer Franken', 'franc suisse']],
  [CURRENCY, 'invalid.list', ['EUU', '$', 'kr', 'GBX', 'GBp']],
  [of('062010'), 'GBX', ['GBX', 'GBp']],
  [of('062010'), 'GBP', ['GBP', 'gbp', '£']],
  [ept('00120'), 'fra', ['fra', 'fre', 'FR', 'fr-CH', 'French', 'Français']],
  [ept('00120'), 'deu', ['ger', 'de', 'Deutsch']],
  [ept('00120'), 'invalid.list', ['xx', 'Klingon']],
];

describe.each(CASES.map(([field, value, cells]) => ({ field, value, cells, label: field.label })))(
  '$label',
  ({ field, value, cells }) => {
    test(`gives ${value} for ${cells.join(', ')}`, () => expect(read(field, cells)).toEqual(cells.map(() => value)));
  },
);

test('new, offshore and withdrawn currencies are known', () => {
  const codes = ['XCG', 'ZWG', 'CNH', 'HRK', 'DEM'];
  expect(read(CURRENCY, codes)).toEqual(codes);
});

test('a cross is no yes in an official template', () =>
  expect(one(emt('00045'), 'X', { official: true })).toBe('invalid.list'));

test('a number cell finds its code', () => expect(one(emt('00090'), number('2'))).toBe('02'));

test('a yes under a header that names a value is that value', () => {
  expect(one(of('160040'), 'Yes', { header: 'UCITS' })).toBe('UCITS');
  expect(read(POLICY, ['Ja', 'Nein'], { header: 'Thesaurierend' })).toEqual(['accumulating', 'distributing']);
  expect(read(emt('00047'), ['Y', 'N'], { header: 'Accumulating' })).toEqual(['N', 'Y']);
  expect(read(of('020261'), ['Yes', 'No'], { header: 'Hedged' })).toEqual(['yes', 'no']);
});

test('translations apply in any case, the user’s before the saved ones', () => {
  const setting = {
    hint: { translations: { T: 'distributing', A: 'distributing' } },
    choice: { translations: { T: 'accumulating' } },
  };
  expect(read(POLICY, ['t', 'A', 'toString'], setting)).toEqual(['accumulating', 'distributing', 'invalid.list']);
});

test('every word of the vocabulary leads to the list value that it stands under', () => {
  const strays = Object.values(STANDARDS).flatMap(({ id: standard, values }) =>
    values.listWords.flatMap((words) =>
      words.fields
        .split(' ')
        .map((id) => fieldOf(standard, id))
        .flatMap((field) =>
          [...Object.entries(words.within ?? {}), ...Object.entries(words.alone ?? {})].flatMap(([value, entry]) => {
            const phrases = phrasesOf(entry);
            return read(field, phrases).flatMap((got, at) =>
              got === value ? [] : `${field.id} ${phrases[at]}: ${got}`,
            );
          }),
        ),
    ),
  );
  expect(strays).toEqual([]);
});

describe('letters for the distribution policy', () => {
  test('A is distributing beside the T of thesaurierend', () => {
    expect(read(POLICY, ['A', 'T', 'VT'])).toEqual(['distributing', 'accumulating', 'accumulating']);
  });

  test('A is accumulating beside D, under a header that speaks of income', () => {
    expect(read(POLICY, ['A', 'D'], { header: 'Acc/Dist' })).toEqual(['accumulating', 'distributing']);
    expect(read(POLICY, ['A', 'I'], { header: 'Share type' })).toEqual(['invalid.list', 'invalid.list']);
  });

  test('A alone is not guessed', () => {
    expect(read(POLICY, ['A', 'A'], { header: 'Acc/Dist' })).toEqual(['invalid.list', 'invalid.list']);
  });
});

describe('a no where the list has only Y and Neutral', () => {
  const field = emt('05105');

  test('breaks the current template, and Neutral is proposed', () => {
    expect(one(field, 'N', { official: true, header: field.code })).toBe('invalid.list');
    expect(nearestValue(field, 'N')).toBe('Neutral');
  });

  test("is Neutral in a firm's own list, and under the header of a version that allowed it", () => {
    expect(read(field, ['ja', 'nein'])).toEqual(['Y', 'Neutral']);
    expect(one(field, 'N', { official: true, header: field.formerCodes })).toBe('Neutral');
  });
});

test.each<[Field, string, string]>([
  [emt('05115'), 'Green investment', 'Green investment'],
  [emt('05115'), 'Islamic', 'I'],
  [emt('05115'), 'X', 'invalid.list'],
  [emt('05115'), 'Yes', 'invalid.list'],
  [ept('08040'), 'No benefit, as prices do not swing', 'No benefit, as prices do not swing'],
  [ept('08040'), '0.00l', 'invalid.type'],
  [ept('08010'), 'UK PRIIP', 'UKPRIIP'],
  [of('160100'), 'Segregated Portfolio', 'Segregated Portfolio'],
])('words under an official header: case %#', (field, cell, value) => {
  expect(one(field, cell, { official: true })).toBe(value);
});
