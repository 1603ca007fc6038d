import { type Checks, error, type RowCheck, warning } from '../checks';
import type { Values } from '../conditions';
import { exceeds } from '../decimals';
import { againstGeneration, atMost, filled, only } from '../row-checks';
import type { Condition, Field } from '../types';
import { watched } from './watched';

const rules: Checks['rules'] = {
  'eet.coverage': error(
    "An indicator's coverage exceeds its eligible assets",
    'Both are shares of all investments. Check whether they were swapped.',
  ),
  'eet.coverage_scale': warning(
    'No adverse-impact coverage is above 1%',
    'Check whether the fractions were divided by 100 a second time.',
  ),
  'eet.languages': error(
    'The documents do not match the list of languages',
    'Give one entry for each language, in its order. Write Not Available for a missing link, and leave its date empty.',
  ),
  'eet.german_market': error(
    'A fund has a German indicator that is not for funds',
    'Funds never have P or V. Choose the code that applies.',
  ),
  'eet.parts': warning('Shares of investments or emissions do not add up', 'Check each figure against its total.'),
  'eet.share': warning('A share lies outside 0% to 100%', 'Check its scale: 0.05 is 5%.'),
  'eet.dated_later': warning('A date is later than its file', 'Check whether day and month were swapped.'),
  'eet.unknown_code': warning(
    'A label or commitment is not in the known list',
    'Check it against the current template.',
  ),
};

/** Fewer small coverages than this can be true, as for a fund with a few sovereign bonds. */
const FEWEST_COVERAGES = 8;
const SMALL_COVERAGE = 0.01;
/** Disclosures give shares in whole percent, so each term may be off by half of one. */
const SHARE_ROUNDING = 0.005;
/** Emissions are summed before they are rounded or scaled to their coverage. */
const EMISSION_TOLERANCE = 0.01;
const GENDER_PAY_GAP = '31050';

const entriesOf = (values: Values, id: string): string[] => values[id]?.split(';') ?? [];
const sumOf = (values: Values, ids: string[]): number => ids.reduce((sum, id) => sum + Number(values[id]), 0);

/** The product's own article, or the one that it is like if it lies outside the SFDR. */
const article = (number: string): Condition => ({
  any: [
    { field: '20040', equals: number },
    {
      all: [
        { field: '20040', equals: '0' },
        { field: '20050', equals: number },
      ],
    },
  ],
});

/** The parts are the total, or without one, the whole. */
const addUp = (parts: [string, ...string[]], total?: string): RowCheck => ({
  rule: 'eet.parts',
  id: parts[0],
  applies: filled(...parts, ...(total ? [total] : [])),
  fault(values, { field, named }) {
    const expected = total ? Number(values[total]) : 1;
    const isShare = field(parts[0]).unit === 'fraction';
    const allowance = isShare ? SHARE_ROUNDING * parts.length + 1e-9 : expected * EMISSION_TOLERANCE + 1;
    if (Math.abs(sumOf(values, parts) - expected) <= allowance) return undefined;
    return `${parts.map(named).join(' plus ')} is not ${total ? named(total) : '100%'}.`;
  },
});

const oneForEachLanguage = (id: string): RowCheck => ({
  rule: 'eet.languages',
  id,
  applies: filled('20110', id),
  fault(values, { field }) {
    const [languages, entries] = [entriesOf(values, '20110').length, entriesOf(values, id).length];
    return entries === languages ? undefined : `${field(id).label} has ${entries} entries for ${languages} languages.`;
  },
});

const withinWhole = ({ id }: Field): RowCheck => ({
  rule: 'eet.share',
  id,
  applies: filled(id),
  fault: (values, { named }) =>
    Number(values[id]) < 0 || exceeds([values[id] ?? '0'], ['1']) ? `${named(id)} is no share of a whole.` : undefined,
});

/** These lists grow between versions, so another code is kept. */
const inOpenList = ({ id, label, codes = [] }: Field): RowCheck => ({
  rule: 'eet.unknown_code',
  id,
  applies: filled(id),
  fault(values) {
    const unknown = entriesOf(values, id).filter((entry) => !codes.some(({ value }) => value === entry));
    return unknown.length > 0 ? `${label} has ${unknown.join(', ')}, which version 1.1.3 does not list.` : undefined;
  },
});

function coverageScale(ids: string[]): RowCheck {
  const covered = (values: Values): string[] => ids.filter((id) => Number(values[id]) > 0);
  return {
    rule: 'eet.coverage_scale',
    id: '30040',
    applies: (values) => covered(values).length >= FEWEST_COVERAGES,
    fault(values, { named }) {
      const [largest = ''] = covered(values).sort((a, b) => Number(values[b]) - Number(values[a]));
      if (Number(values[largest]) > SMALL_COVERAGE) return undefined;
      return `The largest coverage is ${named(largest)}, so all are probably 100 times too small.`;
    },
  };
}

/** Only structured products have a section of their own, so a row without it is taken for a fund's. */
const notForFunds = (structured: string[]): RowCheck => ({
  rule: 'eet.german_market',
  id: '60440',
  applies: (values) => '60440' in values && !structured.some((id) => id in values),
  fault: (values, { named }) =>
    ['P', 'V'].includes(values['60440'] ?? '') ? `${named('60440')} is for other products than funds.` : undefined,
});

export function checksOf(fields: Field[]): Checks {
  // Each indicator has four columns: value, considered, coverage, eligible assets.
  const indicators = fields.flatMap(({ id, code }, at) => {
    const next = fields[at + 1];
    return /_Coverage$/i.test(code) && next && /_Eligible_Assets$/i.test(next.code) ? [[id, next.id] as const] : [];
  });
  const rowChecks = [
    ...indicators.map(([coverage, eligible]) => atMost('eet.coverage', [coverage], [eligible])),
    coverageScale(indicators.map(([coverage]) => coverage)),
    ...['20120', '20130', '20140', '20160'].map(oneForEachLanguage),
    notForFunds(fields.filter(({ section }) => section === 'structured').map(({ id }) => id)),

    atMost('eet.parts', ['20440', '20470'], ['20420']),
    atMost('eet.parts', ['20450', '20460'], ['20440']),
    addUp(['20530', '20560'], '20510'),
    addUp(['20540', '20550'], '20530'),
    only(article('8'), addUp(['20490', '20500'])),
    only(article('9'), addUp(['20510', '20500'])),
    only(article('8'), addUp(['20180'], '20420')),
    only(article('9'), addUp(['20220'], '20440')),
    only(article('9'), addUp(['20250'], '20470')),
    addUp(['80020', '80030'], '20420'),
    addUp(['80040', '80050'], '20450'),
    addUp(['30020', '30060'], '30140'),
    addUp(['30140', '30100'], '30180'),

    ...fields.filter(({ id, unit, max }) => unit === 'fraction' && !max && id !== GENDER_PAY_GAP).map(withinWhole),
    ...fields.filter(({ type, codes }) => type === 'text' && codes).map(inOpenList),
    ...['10040', '20150', '20390', '20480', '30010'].map((id) => againstGeneration('eet.dated_later', id, '00050')),
  ];
  return { rules, rowChecks, reviewDates: [], watched };
}
