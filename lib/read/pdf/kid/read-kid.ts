import { type Evidence, type Fact, type NamedFacts, placeFacts } from '../facts';
import { isNil, readCosts } from './costs';
import { classCurrency } from './currency';
import type { KeyDocument } from './document';
import { languageOf, ownIsin } from './identity';
import { manufacturer, productName } from './names';
import { narrative } from './narratives';
import { publicationDate } from './publication-date';
import { riskClass } from './risk-class';
import { scenarioReturns } from './scenarios';
import { exampleInvestment, holdingPeriod } from './terms';

/** Since 2023 a UK KID has a narrative under this heading instead of scenarios. */
const UK_HEADING = ['(?:investment )?performance information'];

const numberOf = (evidence: Evidence | undefined): number | undefined => evidence && Number(evidence.value);
const existence = (cost: Evidence | undefined): Evidence | undefined =>
  cost && { page: cost.page, quote: cost.quote, value: isNil(cost) ? 'N' : 'Y' };

/** The facts of a KID or KIID, its ISIN first; none if it has no ISIN of its own. */
export function readKeyDocument(document: KeyDocument): Fact[] {
  const isin = ownIsin(document);
  if (!isin) return [];
  const identity = {
    isin,
    productName: productName(document),
    manufacturer: manufacturer(document),
    language: languageOf(document),
  };
  if (document.kind === 'KIID') return placeFacts('KIID', { ...identity, ...kiidFacts(document) });
  const facts = kidFacts(document);
  const hasScenarios = Object.keys(facts).some((name) => name.includes('.'));
  const isUk = !hasScenarios && document.prose.headings(UK_HEADING).length > 0;
  return placeFacts(isUk ? 'UK KID' : 'KID', { ...identity, ...facts });
}

function kiidFacts(document: KeyDocument): NamedFacts {
  const costs = readCosts(document);
  return {
    currency: classCurrency(document, undefined),
    date: publicationDate(document),
    riskClass: riskClass(document),
    ongoingCosts: costs.ongoing,
    hasPerformanceFee: existence(costs.performance),
    entryCost: costs.entry,
    exitCost: costs.exit,
  };
}

function kidFacts(document: KeyDocument): NamedFacts {
  const period = holdingPeriod(document);
  const investment = exampleInvestment(document);
  const terms = { years: numberOf(period), investment: numberOf(investment) };
  const costs = readCosts(document, terms);
  const returns = scenarioReturns(document, { ...terms, entry: Number.parseFloat(costs.entry?.value ?? '0') / 100 });
  const hold = scenarioHold(costs.entry);
  const isShort = terms.years !== undefined && terms.years <= 1;
  return {
    currency: classCurrency(document, investment),
    date: publicationDate(document),
    riskClass: riskClass(document),
    holdingPeriod: period,
    exampleInvestment: investment && { value: investment.value, page: investment.page, quote: investment.quote },
    ...Object.fromEntries(
      returns.map(({ scenario, horizon, ...it }) => [`${scenario}.${horizon}`, hold ? alsoHeld(it, hold) : it]),
    ),
    entryCost: costs.entry,
    // The table shows an exit after one year, or at the end of a shorter period. Where that is free, so is a later one.
    exitCost: isShort || isNil(costs.exit) ? costs.exit : undefined,
    exitCostAfterOneYear: isShort ? undefined : costs.exit,
    ongoingCosts: costs.ongoing,
    transactionCosts: costs.transaction,
    // A fee that earned nothing lately still exists, so only one above zero says which it is.
    hasPerformanceFee: isNil(costs.performance) ? undefined : existence(costs.performance),
    performanceFee: costs.performance,
    targetInvestor: narrative(document, 'investor'),
    objective: narrative(document, 'objective'),
  };
}

const alsoHeld = (evidence: Evidence, cause: string): Evidence => ({
  ...evidence,
  hold: evidence.hold ? `${evidence.hold} ${cause}` : cause,
});

function scenarioHold(entry: Evidence | undefined): string | undefined {
  if (isNil(entry) && !entry?.hold) return undefined;
  const cause = entry ? `this one has an entry cost of ${entry.value}` : 'the entry cost of this one could not be read';
  return `A KID prints scenario returns after entry costs and the EPT defines them before, and ${cause}.`;
}
