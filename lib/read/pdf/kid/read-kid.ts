import { type Evidence, type Fact, type NamedFacts, placeFacts } from '../facts';
import { amountsIn, currencyCodesIn } from '../figures';
import { fractionOf, isNil, readCosts } from './costs';
import { classCurrency } from './currency';
import { type KeyDocument, quoting, section, textAfter } from './document';
import { manufacturer } from './manufacturer';
import { productName } from './names';
import { narrative } from './narratives';
import { publicationDate } from './publication-date';
import { riskClass } from './risk-class';
import { type ScenarioReturn, scenarioReturns } from './scenarios';
import { exampleInvestment, holdingPeriod, type Terms } from './terms';

/** Since 2023 a UK KID has a narrative under this heading instead of scenarios. */
const UK_HEADING = ['(?:investment )?performance information'];

const existence = (cost: Evidence | undefined): Evidence | undefined =>
  cost && { page: cost.page, quote: cost.quote, value: Number.parseFloat(cost.value) === 0 ? 'N' : 'Y' };

/** The facts of a KID or KIID for each of the share classes, the ISIN first. */
export function readKeyDocument(document: KeyDocument, isins: Evidence[]): Fact[][] {
  if (isins.length === 0) return [];
  const maker = manufacturer(document);
  const facts = {
    productName: productName(document, maker?.value),
    manufacturer: maker,
    language: languageOf(document),
    ...(document.kind === 'KID' ? kidFacts(document) : kiidFacts(document)),
  };
  if (isins.length > 1 && currencyCodesIn(document.prose.words(document.head)).length > 1) facts.currency = undefined;
  const hasScenarios = Object.keys(facts).some((name) => name.includes('.'));
  const isUk = document.kind === 'KID' && !hasScenarios && document.prose.headings(UK_HEADING).length > 0;
  return isins.map((isin) => placeFacts(isUk ? 'UK KID' : document.kind, { isin, ...facts }));
}

function languageOf(document: KeyDocument): Evidence | undefined {
  const { purpose, sections, language } = document.wording;
  const [formula] = document.prose.find([...purpose.kid, ...purpose.kiid, ...sections.product, ...sections.risks]);
  return formula && quoting(document, formula, language);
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
  const given = { years: period?.years, upTo: period?.upTo, investment: investment && Number(investment.value) };
  const costs = readCosts(document, given);
  const terms = { ...given, entry: Number.parseFloat(costs.entry?.value ?? '0') / 100 };
  const counted = countsEntryCost(document, terms) ? fractionOf(costs.entry) : undefined;
  const returns = scenarioReturns(document, terms).map((it) => [
    `${it.scenario}.${it.horizon}`,
    isNil(costs.entry) ? it : afterEntryCost(it, counted),
  ]);
  const isShort = (terms.upTo ?? terms.years ?? Infinity) <= 1;
  const performance = existence(costs.performance);
  return {
    currency: classCurrency(document, investment),
    date: publicationDate(document),
    riskClass: riskClass(document),
    holdingPeriod: period,
    exampleInvestment: investment,
    ...Object.fromEntries(returns),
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
function countsEntryCost(document: KeyDocument, { investment = 0, entry = 0 }: Terms): boolean {
  const totals = document.prose.find(document.wording.totalCosts ?? [], section(document, 'costs'));
  const total = totals.flatMap((words) =>
    amountsIn(textAfter(document, words, 30)).filter(({ start }) => start < 6),
  )[0];
  return !total || total.value >= 0.9 * entry * investment;
}

/** A return that is not in the record's terms raises no question, so one that is in doubt is left out. */
function afterEntryCost(
  { value, page, quote, years, hold, fault = hold }: ScenarioReturn,
  entry: number | undefined,
): Evidence {
  const conversion =
    entry && years ? { entryCost: String(Number(entry.toFixed(8))), years: String(Number(years.toFixed(4))) } : {};
  return {
    value,
    page,
    quote,
    fault,
    afterEntryCost: conversion,
  };
}
