import { CATEGORY_NAME, PERSON_NAME } from '@/lib/standards/kinds-of-names';
import { holdsOtherCountries, holdsSmallRates, kindOf, shareShaped } from '../value-evidence';
import { type Column, type HeaderTest, just, leftOf, says, type Table } from './column';
import { exPostColumns, startsTheFund, supersededColumns } from './periods';
import { isBareRisk, isOnOwnScale } from './risk-scales';
import {
  holdsBrands,
  holdsCeilings,
  holdsNoZero,
  holdsWordsOf,
  mostly,
  sortsByAssets,
  standsAboveSubfunds,
  subjectOnLeft,
} from './signs';

/** What a header leaves unsaid, and the rest of the table or the column's values tell. */
interface ContextRule {
  /** The headers that the rule is about. Absent for every header. */
  header?: HeaderTest;
  when: (column: Column, table: Table) => boolean;
  /** The concepts that are added to the header. The field rules then decide as usual. */
  implies: string | ((column: Column, table: Table) => string[]);
  /** Shown to the user with the mapping. */
  reason: string;
}

const tableHas =
  (test: HeaderTest) =>
  (_: Column, { columns }: Table): boolean =>
    columns.some(test);
const isExchange = just('exchange mic', 'name code listing primary');
const isUnnamedCost = just('fee', 'annual year total rate fund product percent current');
const isNamedCost: HeaderTest = (column) =>
  says('ter')(column) || says('ongoing management allin transaction contract swap', 'fee')(column);
const holdsPolicies: HeaderTest = (column) => holdsWordsOf(column, 'distribution policy');

/** The first rule that fits a column applies. */
// biome-ignore format: a table, with each test above what follows from it
export const CONTEXT_RULES: ContextRule[] = [
  // Dates and periods
  { when: (column, table) => supersededColumns(table).includes(column),
    implies: 'previous', reason: 'Another column has the same header with a later year.' },
  { when: (column, table) => exPostColumns(table).includes(column),
    implies: 'expost', reason: 'The table reports costs for a past period.' },
  { header: just('start', 'date'), when: startsTheFund,
    implies: 'onlystart', reason: 'Nothing else in the table has a start.' },
  { header: just('date', 'reference'), when: (column, table) => leftOf(column, table).some(says('fee ter srri')),
    implies: subjectOnLeft, reason: 'A bare date belongs to the figure on its left.' },
  { header: just('timezone'), when: (column, table) => leftOf(column, table).some(says('cutoff')),
    implies: 'cutoff', reason: 'It follows a cut-off time.' },
  { header: just('launch', 'date'), when: tableHas(says('fund subfund', 'launch')),
    implies: 'class', reason: "Another column has the fund's launch." },

  // Listings
  { header: just('currency ticker bloomberg'), when: ({ isDuplicate }) => isDuplicate,
    implies: subjectOnLeft, reason: 'A repeated header belongs to the column on its left.' },
  { header: just('currency'),
    when: (_, { columns, rowsPerIsin }) => columns.some(isExchange) &&
      (rowsPerIsin >= 1.2 || columns.some(says('fund base class', 'currency'))),
    implies: 'listing', reason: 'The rows are listings on exchanges.' },
  { header: just('currency', 'code'), when: ({ profile }) => shareShaped(profile, /^GB[Xp]$/) > 0,
    implies: 'listing', reason: 'Only an exchange quotes in pence.' },
  { header: just('ticker bloomberg', 'code'), when: tableHas(isExchange),
    implies: 'listing', reason: 'The table names an exchange.' },

  // Costs and risk
  { header: says('ter', 'gross'), when: tableHas(says('ter', 'net')),
    implies: 'another', reason: 'Investors pay the net ratio, which another column has.' },
  { header: isUnnamedCost,
    when: (_, { columns }) => columns.filter(isUnnamedCost).length === 1 && !columns.some(isNamedCost),
    implies: 'onlycost', reason: "It is the table's only running cost." },
  { header: just('performance', 'fee salespay percent'), when: ({ profile }) => holdsSmallRates(profile),
    implies: 'applied', reason: 'The rates are too small for a share of the outperformance.' },
  { header: just('management allin custodian depositary administration distribution', 'fee annual year percent bank'),
    when: holdsCeilings,
    implies: 'max', reason: 'Every value is given as a ceiling.' },
  { header: isBareRisk, when: isOnOwnScale,
    implies: 'ownscale',
    reason: 'Its range, its values or an official indicator beside it show another scale than 1 to 7.' },

  // Who or what is named
  { header: just('fund', 'name'), when: standsAboveSubfunds,
    implies: 'abovesubfunds', reason: 'The table lists its sub-funds.' },
  { header: says('manager manco administrator adviser trustee auditor'),
    when: (column, table) => mostly(column, PERSON_NAME) && !holdsBrands(column, table),
    implies: 'person', reason: 'The values begin with given names.' },
  { header: just('manager', 'fund name'),
    when: (column, table) => mostly(column, /^\S{3,}$/) || holdsBrands(column, table),
    implies: 'branded', reason: 'The values are brands, not people.' },
  { header: just('group', 'fund product name'),
    when: (column, table) => mostly(column, CATEGORY_NAME) && !holdsBrands(column, table) &&
      !holdsWordsOf(column, 'asset class'),
    implies: 'grouping', reason: 'The values are asset classes, regions or styles.' },
  { header: just('isin', 'code'),
    when: (column, { isins }) => Boolean(isins) && mostly(column, /^[A-Z]{2}[A-Z\d]{9}\d[\w.:-]+$/),
    implies: 'localcode', reason: 'The values are longer than ISINs, which another column has.' },
  { when: (column, { isins }) => kindOf(column.profile) === 'country' &&
      !says('domicile incorporation legal manco umbrella')(column) && isins !== undefined &&
      holdsOtherCountries(column.profile, isins),
    implies: 'region',
    reason: "These countries didn't issue the table's ISINs, so they are where the funds invest or are sold." },

  // Features
  { header: just('method'),
    when: (column, { columns }) => !columns.some(says('replication structure')) && holdsWordsOf(column, 'replication'),
    implies: 'replication', reason: 'The values are replication methods.' },
  { header: just('hedged leveraged'),
    when: ({ index }, { columns }) =>
      columns.slice(Math.max(0, index - 2), index + 3).some(says('preservation growth pension objective')),
    implies: 'objective', reason: "It stands among the clients' objectives." },
  { header: says('leveraged'), when: (column) => kindOf(column.profile) === 'number' && holdsNoZero(column),
    implies: 'multiple', reason: 'The values are multiples, where 1 is no leverage.' },
  { header: just('distribution dividend accumulation', 'flag'), when: ({ profile }) => kindOf(profile) === 'yes_no',
    implies: 'policy', reason: 'Yes or no tells whether income is paid out.' },
  // "Acc" and "Dist" can be all of a class's name, so the words must be written in full.
  { header: just('class'),
    when: (column, { columns }) => shareShaped(column.profile, /^\p{L}{5,}$/u) === 1 && holdsPolicies(column) &&
      columns.filter(holdsPolicies).length === 1,
    implies: 'distribution policy', reason: 'The values are distribution policies.' },
  { header: just('class category type assets sector region active underlying group', 'fund product investment primary'),
    when: (column) => holdsWordsOf(column, 'asset class'),
    implies: 'assetclass', reason: 'The values are asset classes.' },
  { header: just('class', 'fund'), when: sortsByAssets,
    implies: 'assetclass', reason: 'A few asset classes sort many ISINs.' },
  { header: just('management method type active', 'fund index'),
    when: (column) => shareShaped(column.profile, /^(?:pass?i[vfe]|ind[ei][xc])/i) > 0 &&
      holdsWordsOf(column, 'is passive'),
    implies: 'passive', reason: 'The values tell active from passive funds.' },
];
