import { CATEGORY_NAME, INDEX_PROVIDER_NAME, LIKELY_MIC, PERSON_NAME } from '@/lib/standards/kinds-of-names';
import { holdsOtherCountries, holdsSmallRates, kindOf, shareShaped } from '../value-evidence';
import { type Column, type HeaderTest, just, leftOf, says, type Table } from './column';
import { isReplaced } from './hidden';
import { differsFromNames, followsNames, swappedNames, variesWithinFund, variesWithinIsin } from './levels';
import { coveredByLabels, statedInNotes, titleSays } from './notes';
import { exPostColumns, startsTheFund, supersededColumns } from './periods';
import {
  holdsOtherScale,
  isBareRisk,
  isOfKiidTime,
  methodsInNotes,
  namesNoMethod,
  noteNamesOtherMethod,
  showsOfficialScale,
  standsBesideOfficial,
  statesOwnScale,
} from './risk-scales';
import {
  holdsBrands,
  holdsCeilings,
  holdsFirms,
  holdsMoney,
  holdsNoZero,
  holdsSellers,
  holdsWordsOf,
  isPlainName,
  mostly,
  sortsByAssets,
  standsAboveSubfunds,
  statesRates,
  subjectOnLeft,
} from './signs';
import { holdsEtfs, isExchange, subjectOf } from './subject';

/** What a header leaves unsaid, and the rest of the table or the column's values tell. */
interface ContextRule {
  /** The headers that the rule is about. Absent for every header. */
  header?: HeaderTest;
  when: (column: Column, table: Table) => boolean;
  /** The concepts that are added to the header. The field rules then decide as usual. */
  implies: string | ((column: Column, table: Table) => string[]);
  /** The header's own concepts that the table shows to be wrong. */
  drops?: string;
  /** The likeliest fact where the file does not tell. A mapping to it applies, with the reason as a warning. */
  assumes?: string;
  /** Shown to the user with the mapping. */
  reason: string;
}

const tableHas =
  (test: HeaderTest) =>
  (_: Column, { columns }: Table): boolean =>
    columns.some(test);
const isCurrency: HeaderTest = (column) =>
  just('currency', 'code iso')(column) && !says('fund subfund class share index benchmark')(column);
const isLaunch = just('launch', 'date day');
const isProvider = just('provider issuer company group', 'name fund product');
const isRunningCost: HeaderTest = says('ter ongoing management allin');

/** A row of the table for concepts that a footnote may add to a header. */
const byFootnote = (header: HeaderTest, concepts: string): ContextRule => ({
  header,
  when: (column, table) => statedInNotes(column, table, concepts).length > 0,
  implies: (column, table) => statedInNotes(column, table, concepts).slice(0, 1),
  reason: 'A note on the column says so.',
});
const isUnnamedCost = just('fee', 'annual year total rate fund product percent current');
const isNamedCost: HeaderTest = (column) =>
  says('ter')(column) || says('ongoing management allin transaction contract swap', 'fee')(column);
const holdsPolicies: HeaderTest = (column) => holdsWordsOf(column, 'distribution policy');

/** The first rule that fits a column applies. */
// biome-ignore format: a table, with each test above what follows from it
export const CONTEXT_RULES: ContextRule[] = [
  // What the author took back
  { when: isReplaced, implies: 'previous', reason: 'It is hidden, and a visible column states the same fact differently.' },

  // What titles, group labels and footnotes say
  { when: (column, table) => coveredByLabels(table).has(column),
    implies: (column, table) => [coveredByLabels(table).get(column) ?? ''],
    reason: 'The group label on its left covers it too.' },
  byFootnote(isCurrency, 'trading listing exchange class index benchmark fund'),
  byFootnote(just('launch start', 'date day fund'), 'another index benchmark listing exchange class'),
  byFootnote(just('management allin custodian depositary administration distribution', 'fee annual percent'), 'max'),
  byFootnote(says('fee ter'), 'expost'),
  { header: (column) => says('fee')(column) && says('ongoing transaction incidental management')(column) &&
      !says('exante estimated date max')(column),
    when: (_, table) => titleSays(table, 'expost') && !titleSays(table, 'exante') && !table.columns.some(says('expost')),
    implies: 'expost', reason: 'The title says that the costs are ex-post.' },

  // Orders and holdings
  { header: (column) => says('fee')(column) && !(isRunningCost(column) && statesRates(column)),
    when: (_, table) => subjectOf(table) === 'trades',
    implies: 'investors', reason: "The rows are an investor's orders or holdings." },
  { header: (column) => just('status custodian depositary provider start settlement', 'date name bank')(column) ||
      (kindOf(column.profile) === 'currency' && !says('fund subfund class share nav listing')(column)),
    when: (_, table) => subjectOf(table) === 'trades',
    implies: 'investors', reason: "The rows are an investor's orders or holdings." },
  { header: isUnnamedCost, when: (column, table) => !statesRates(column) && variesWithinIsin(column, table),
    implies: 'investors', reason: 'It differs between the rows of one ISIN, as the fees of orders do.' },
  { header: says('fee ter'), when: holdsMoney, implies: 'money', reason: 'The charge is given in a currency.' },

  // Dates and periods
  { when: (column, table) => supersededColumns(table).includes(column),
    implies: 'previous', reason: 'Another column has the same header with a later year.' },
  { when: (column, table) => exPostColumns(table).includes(column),
    implies: 'expost', reason: 'The table reports costs for a past period.' },
  { header: just('launch start', 'date day'),
    when: (column, table) => !isPlainName(column) && variesWithinIsin(column, table) && subjectOf(table) === 'listings',
    implies: 'listing date perlisting', drops: 'launch', reason: 'It differs between the listings of one ISIN.' },
  { header: just('launch start', 'date day fund subfund'),
    when: (column, table) => !isPlainName(column) && variesWithinFund(column, table) &&
      (says('launch fund subfund')(column) || startsTheFund(column, table)) &&
      !(says('fund subfund')(column) && table.columns.some((other) => other !== column && says('launch')(other))),
    implies: 'class perclass', drops: 'fund subfund', reason: 'It differs between the share classes of one fund.' },
  { header: just('start', 'date'), when: startsTheFund,
    implies: 'onlystart', reason: 'Nothing else in the table has a start.' },
  { header: just('date', 'reference'), when: (column, table) => leftOf(column, table).some(says('fee ter srri')),
    implies: subjectOnLeft, reason: 'A bare date belongs to the figure on its left.' },
  { header: just('timezone'), when: (column, table) => leftOf(column, table).some(says('cutoff')),
    implies: 'cutoff', reason: 'It follows a cut-off time.' },
  { header: isLaunch, when: tableHas(says('fund subfund', 'launch')),
    implies: 'class', reason: "Another column has the fund's launch." },

  // Listings
  { header: just('currency ticker bloomberg'), when: ({ isDuplicate }) => isDuplicate,
    implies: subjectOnLeft, reason: 'A repeated header belongs to the column on its left.' },
  { header: isCurrency, when: variesWithinIsin,
    implies: 'listing perlisting', reason: 'It differs between the rows of one ISIN.' },
  { header: isCurrency,
    when: (column, table) => subjectOf(table) === 'listings' &&
      (!followsNames(column, table) || table.columns.some(says('class share', 'currency'))),
    implies: 'listing perlisting', reason: "The table is an exchange's or a broker's list, or names the exchange." },
  { header: isCurrency, when: (column, table) => holdsEtfs(table) && differsFromNames(column, table),
    implies: 'listing perlisting', reason: 'The names of the ETFs state other currencies.' },
  { header: isCurrency, when: (column, table) => differsFromNames(column, table) && !variesWithinFund(column, table),
    implies: 'another', reason: 'The names of the share classes state other currencies.' },
  { header: (column) => says('currency')(column) && just('fund subfund base', 'currency')(column),
    when: (column, table) => !isPlainName(column) && variesWithinFund(column, table) &&
      !variesWithinIsin(column, table) && !table.columns.some(says('class share', 'currency')),
    implies: 'class perclass', drops: 'fund subfund base', reason: 'It differs between the share classes of one fund.' },
  { header: just('exchange market', 'listing primary trading'), when: (column) => mostly(column, LIKELY_MIC),
    implies: 'mic code', reason: 'The values are market identifier codes.' },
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
  { header: isBareRisk, when: statesOwnScale,
    implies: 'ownscale', reason: 'Its header, a title or a footnote gives a scale of its own.' },
  { header: isBareRisk, when: standsBesideOfficial,
    implies: 'ownscale', reason: 'Another column has the official indicator.' },
  { header: isBareRisk, when: (column, table) => methodsInNotes(column, table).length === 1,
    implies: methodsInNotes, reason: 'A title or a footnote names the method.' },
  { header: isBareRisk, when: holdsOtherScale,
    implies: 'ownscale', reason: "The classes are not spread as the SRI's are." },
  { header: isBareRisk, when: (column, table) => methodsInNotes(column, table).length > 1 || isOfKiidTime(column, table),
    implies: 'unscaled', reason: 'The table also speaks of the KIID, or is older than 2023, so this may be the SRRI.' },
  { header: isBareRisk, when: (column, table) => !showsOfficialScale(column, table),
    implies: 'unscaled', reason: 'Nothing shows that the scale runs from 1 to 7, and many firms have one from 1 to 5.' },
  { header: isBareRisk, when: namesNoMethod,
    implies: () => [], assumes: 'SRI', reason: "Nothing in the file says whether it is a KID's SRI or a KIID's SRRI." },
  { header: just('sri srri', 'risk indicator class'), when: noteNamesOtherMethod,
    implies: 'unscaled', reason: 'Its header and its footnote name different indicators.' },

  // Who or what is named
  { when: (column, table) => swappedNames(table)[0] === column,
    implies: 'class name perclass', drops: 'fund subfund', reason: "These are share classes' names, under the fund's header." },
  { when: (column, table) => swappedNames(table)[1] === column,
    implies: 'fund name perfund', drops: 'class share', reason: "These are funds' names, under the share class's header." },
  { header: isProvider, when: (column, table) => holdsSellers(column, table) || variesWithinIsin(column, table),
    implies: 'seller', reason: 'The values are insurers or platforms, or several firms for one share class.' },
  { header: isProvider, when: (column) => mostly(column, INDEX_PROVIDER_NAME),
    implies: 'index', reason: 'The values are index providers.' },
  { header: just('fund', 'name'), when: standsAboveSubfunds,
    implies: 'abovesubfunds', reason: 'The table lists its sub-funds.' },
  { header: says('manager manco administrator adviser trustee auditor'),
    when: (column, table) => mostly(column, PERSON_NAME) && !holdsBrands(column, table),
    implies: 'person', reason: 'The values begin with given names.' },
  { header: just('manager', 'fund name'),
    when: (column, { columns }) => holdsFirms(column) && !columns.some(says('manco provider issuer group company')),
    implies: 'manco', drops: 'manager', reason: 'The values are fund houses, and no other column names one.' },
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
  { header: just('method', 'product fund investment index'),
    when: (column, { columns }) => !columns.some(says('replication structure')) &&
      (holdsWordsOf(column, 'replication') || holdsWordsOf(column, 'replication in detail')),
    implies: 'replication', drops: 'investment', reason: 'The values are replication methods.' },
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
