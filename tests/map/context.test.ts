import { describe, expect, it } from 'vitest';
import { mapFile } from '@/lib/map/map-file';
import { fieldNamed } from '@/lib/standards/fields';
import { OPTIONS, tableOf } from './tables';

const ISIN = ['ISIN', 'isin'];
const [SRI, SRRI] = ['risk_tolerance_priips_sri', 'srri'];

/** The mapping of the table's last column, with its field's key or "-". */
async function last(table) {
  const mapping = (await mapFile([table], OPTIONS)).tables[0].at(-1);
  return { ...mapping, key: mapping.target ? fieldNamed(mapping.target).key : '-' };
}

describe('titles and footnotes', () => {
  it.each([
    ['Risk indicator', 'Risk class: our own scale from 1 (lowest) to 5 (highest)', '-'],
    ['Risikoindikator*', '* Fünfstufige Skala', '-'],
    ['Indicateur de risque', 'Le risque est noté de 1 à 5.', '-'],
    ['Risk indicator', 'Risk: 1 = low, 2 = moderate, 3 = medium, 4 = high', '-'],
    ['Risico-indicator*', '* De bank deelt fondsen in zes risicoklassen in.', '-'],
    ['Risk indicator (1)', '(1) SRRI, from 1 to 7', SRRI],
    ['SRI*', '* For UK funds the SRRI is shown.', '-'],
    ['Risk class', 'Risk is shown on a scale of 1 to 7.', SRI],
    ['Risk class*', '* As in the PRIIPs KID', SRI],
    ['Risk indicator', 'Risk classes 1 to 3 suit cautious investors.', SRI],
    ['Risk indicator', 'Ratings run from 1 to 5 stars.', SRI],
  ])('"%s" with the footnote "%s" is %s', async (header, footnote, key) => {
    expect((await last(tableOf([ISIN, [header, 'risk']], { footnotes: [footnote] }))).key).toBe(key);
  });

  it.each([
    ['UCITS KIID figures', 'Risk indicator', 'risk', SRRI],
    ['Fund range at 31 December 2021', 'Risk indicator', 'risk', '-'],
    ['Fund range at 31 December 2025', 'Risk indicator', 'risk', SRI],
    ['Ex-post costs 2025', 'Transaction costs', 'fee', 'transaction_costs_ex_post'],
    ['ETFs listed on Xetra', 'Currency', 'ccy', 'listing_currency'],
    ['Our ETFs', 'Currency', 'ccy', 'share_class_currency'],
  ])('under the title "%s", "%s" over %s is %s', async (title, header, values, key) => {
    expect((await last(tableOf([ISIN, [header, values]], { titles: [title] }))).key).toBe(key);
  });

  it.each([
    ['Currency*', 'ccy', '* Trading currency', 'listing_currency'],
    ['Currency', 'ccy', '* Trading currency', 'share_class_currency'],
    ['Launch²', 'date', '2) Of the share class', 'share_class_launch_date'],
    ['Management fee*', 'fee', '* Maximum', 'management_fee_maximum'],
    ['Management fee*', 'fee', '* Not the maximum', 'management_fee_applied'],
    ['Entry fee*', '1.50;0.99', '* In EUR for each order', '-'],
  ])('"%s" over %s with the footnote "%s" is %s', async (header, values, footnote, key) => {
    expect((await last(tableOf([ISIN, [header, values]], { footnotes: [footnote] }))).key).toBe(key);
  });
});

it('offers a risk class that nothing puts on the scale of 1 to 7, and says why', async () => {
  const { key, suggestions, reason } = await last(tableOf([ISIN, ['Risk class', 'risk']]));

  expect(key).toBe('-');
  expect(fieldNamed(suggestions[0].target).key).toBe(SRI);
  expect(reason).toContain('from 1 to 5');
});

it.each([
  ['TER', '1.25%', 'Ongoing charges', '1.45%', '-'],
  ['Laufende Kosten', '1,25%', 'TER', '1,45%', '-'],
  ['Inception date', '2016-04-17', 'Launch date', '2015-03-16', '-'],
  ['TER', '1.25%', 'Ongoing charges', '0.0125', 'ongoing_charges'],
  ['Management fee', '1.2%', 'Max. management fee', '2%', 'management_fee_maximum'],
  ['Fund launch date', '2015-03-16', 'Share class launch date', '2016-04-17', 'share_class_launch_date'],
])('beside a visible "%s" of %s, a hidden "%s" of %s is %s', async (visible, shown, hidden, value, key) => {
  const table = tableOf([ISIN, [visible, shown], [hidden, value]]);
  table.columns[2].column.hidden = true;

  expect((await last(table)).key).toBe(key);
});

it.each([
  ['Vergleichsindex > Name', 'Anzahl Titel', 'Währung', 'index_currency'],
  ['Benchmark > Name', 'Methodology', 'Currency', 'index_currency'],
  ['Benchmark > Name', 'Share class', 'Currency', 'share_class_currency'],
])('after an unmerged "%s" and "%s", "%s" is %s', async (label, between, header, key) => {
  expect((await last(tableOf([ISIN, [label, 'index'], [between, 'words'], [header, 'ccy']]))).key).toBe(key);
});

it('prefers a visible column to a hidden one, even under an official code', async () => {
  const table = tableOf([ISIN, ['OFST452200', 'fee'], ['Ongoing', 'fee']]);
  table.columns[1].column.hidden = true;

  expect((await last(table)).key).toBe('ongoing_charges');
});
