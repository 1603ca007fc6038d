import { type Evidence, type Fact, type NamedFacts, placeFacts } from '../facts';
import { amountsIn, currencyCodesIn } from '../figures';
import { fractionOf, isNil, readCosts } from './costs';
import { classCurrency } from './currency';
import type { KeyDocument } from './document';
import { manufacturer } from './manufacturer';
import { productName } from './names';
import { narrative } from './narratives';
import { publicationDate } from './publication-date';
import { riskClass } from './risk-class';
import { type EntryCost, scenarioReturns } from './scenarios';
import { exampleInvestment, holdingPeriod, type Terms } from './terms';

/** Since 2023 a UK KID has a narrative under this heading instead of scenarios. */
const UK_HEADING = ['(?:investment )?performance information'];

const existence = (cost: Evidence | undefined): Evidence | undefined =>
  cost && { page: cost.page, quote: cost.quote, value: Number.parseFloat(cost.value) === 0 ? 'N' : 'Y' };

/** The facts of a KID or KIID for each of the share classes, the ISIN first. */
export function readKeyDocument(document: KeyDocument): Fact[][] {
  const { kind, isins, prose, wording } = document;
  if (isins.length === 0) return [];
  const maker = manufacturer(document);
  const [formula] = prose.find([...wording.purpose[kind], ...wording.sections.product, ...wording.sections.risks]);
  const facts = {
    productName: productName(document, maker?.value),
    manufacturer: maker,
    language: formula && prose.quote(formula, wording.language),
    date: publicationDate(document),
    riskClass: riskClass(document),
    ...(kind === 'KID' ? kidFacts(document) : kiidFacts(document)),
  };
  if (isins.length > 1 && currencyCodesIn(prose.words(document.head)).length > 1) facts.currency = undefined;
  const hasScenarios = Object.keys(facts).some((name) => name.includes('.'));
  const isUk = kind === 'KID' && !hasScenarios && prose.headings(UK_HEADING).length > 0;
  return isins.map((isin) => placeFacts(isUk ? 'UK KID' : kind, { isin, ...facts }));
}

function kiidFacts(document: KeyDocument): NamedFacts {
  const costs = readCosts(document);
  return {
    currency: classCurrency(document, undefined),
    ongoingCosts: costs.ongoing,
    hasPerformanceFee: existence(costs.performance),
    entryCost: costs.entry,
    exitCost: costs.exit,
  };
}

function kidFacts(document: KeyDocument): NamedFacts {
  const period = holdingPeriod(document);
  const investment = exampleInvestment(document);
  const given = { years: period?.years, upTo: period?.upTo, investment: investment && Number(investment.value) };
  const costs = readCosts(document, given);
  const terms = { ...given, entry: Number.parseFloat(costs.entry?.value ?? '0') / 100 };
  const isShort = (terms.upTo ?? terms.years ?? Infinity) <= 1;
  const performance = existence(costs.performance);
  return {
    currency: classCurrency(document, investment),
    holdingPeriod: period,
    exampleInvestment: investment,
    ...Object.fromEntries(scenarioReturns(document, terms, entryCostOf(document, costs.entry, terms))),
    entryCost: costs.entry,
    // The table shows an exit after one year, or at the end of a shorter period. Where that is free, so is a later one.
    exitCost: isShort || isNil(costs.exit) ? costs.exit : undefined,
    exitCostAfterOneYear: isShort ? undefined : costs.exit,
    ongoingCosts: costs.ongoing,
    transactionCosts: costs.transaction,
    // A fee that earned nothing lately still exists, so only one above zero says which it is.
    hasPerformanceFee: performance?.value === 'Y' ? performance : undefined,
    performanceFee: costs.performance,
    targetInvestor: narrative(document, 'investor'),
    objective: narrative(document, 'objective'),
  };
}

/** Some KIDs name an entry charge and leave it out of their figures: the first year's total costs are then less. */
function entryCostOf({ prose, wording, sections }: KeyDocument, cost: Evidence | undefined, terms: Terms): EntryCost {
  const entry = fractionOf(cost);
  if (!entry) return entry === 0 ? 'nil' : 'unknown';
  const labels = prose.find(wording.totalCosts, sections.costs);
  const total = labels.flatMap((label) => amountsIn(prose.after(label, 30))).find(({ start }) => start < 6);
  return !total || total.value >= 0.9 * entry * (terms.investment ?? 0) ? 'counted' : 'unknown';
}
