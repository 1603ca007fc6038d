import { fieldOf } from '@/lib/standards/fields';
import { type Evidence, type Fact, factFor } from '../facts';
import type { Scenario } from '../wording/types';
import { type Costs, isNil, readCosts } from './costs';
import { classCurrency } from './currency';
import type { KeyDocument } from './document';
import { languageOf, ownIsin } from './identity';
import { manufacturer, productName } from './names';
import { narrative } from './narratives';
import { publicationDate } from './publication-date';
import { riskClass } from './risk-class';
import { type Horizon, scenarioReturns } from './scenarios';
import { exampleInvestment, holdingPeriod } from './terms';

const SCENARIO_FIELDS: Record<Scenario, Record<Horizon, string>> = {
  stress: { oneYear: '02100', half: '02110', full: '02120' },
  unfavourable: { oneYear: '02010', half: '02020', full: '02030' },
  moderate: { oneYear: '02040', half: '02050', full: '02060' },
  favourable: { oneYear: '02070', half: '02080', full: '02090' },
};

/** The EPT has fields of its own for what the United Kingdom's KID defines differently. */
const REGIME_FIELDS = {
  eu: { date: '00070', objective: '04040', transaction: '03080' },
  uk: { date: '08050', objective: '08070', transaction: '08020' },
};

/** Since 2023 a UK KID has a narrative under this heading instead of scenarios. */
const UK_HEADING = ['(?:investment )?performance information'];

const ept = (id: string, evidence: Evidence | undefined): Fact[] => factFor('ept', id, evidence);
const numberOf = (evidence: Evidence | undefined): number | undefined => evidence && Number(evidence.value);
const existence = (cost: Evidence | undefined): Evidence | undefined =>
  cost && { page: cost.page, quote: cost.quote, value: isNil(cost) ? 'N' : 'Y' };

/** The facts of a KID or KIID, its ISIN first; none if it has no ISIN of its own. */
export function readKeyDocument(document: KeyDocument): Fact[] {
  const isin = ownIsin(document);
  if (!isin) return [];
  return [
    ...ept('00030', isin),
    ...ept('00050', productName(document)),
    ...ept('00010', manufacturer(document)),
    ...ept('00120', languageOf(document)),
    ...(document.kind === 'KID' ? kidFacts(document) : kiidFacts(document)),
  ];
}

function kiidFacts(document: KeyDocument): Fact[] {
  const costs = readCosts(document);
  return [
    ...ept('00060', classCurrency(document, undefined)),
    ...ept('08150', publicationDate(document)),
    ...ept('08170', riskClass(document)),
    ...ept('08180', costs.ongoing),
    ...ept('08190', existence(costs.performance)),
    ...factFor('openfunds', 'OFST451320', costs.entry),
    ...factFor('openfunds', 'OFST451420', costs.exit),
  ];
}

function kidFacts(document: KeyDocument): Fact[] {
  const period = holdingPeriod(document);
  const investment = exampleInvestment(document);
  const terms = { years: numberOf(period), investment: numberOf(investment) };
  const costs = readCosts(document, terms);
  const returns = scenarioReturns(document, { ...terms, entry: Number.parseFloat(costs.entry?.value ?? '0') / 100 });
  const isUk = returns.length === 0 && document.prose.headings(UK_HEADING).length > 0;
  const fields = REGIME_FIELDS[isUk ? 'uk' : 'eu'];
  const hold = scenarioHold(costs.entry);
  return [
    ...ept('00060', classCurrency(document, investment)),
    ...ept(fields.date, publicationDate(document)),
    ...ept('01090', riskClass(document)),
    ...ept('01120', period),
    ...ept(
      '02220',
      investment && !isUk ? { value: investment.value, page: investment.page, quote: investment.quote } : undefined,
    ),
    ...returns.flatMap(({ scenario, horizon, ...evidence }) =>
      ept(SCENARIO_FIELDS[scenario][horizon], hold ? alsoHeld(evidence, hold) : evidence),
    ),
    ...oneOffCosts(costs, terms.years),
    ...ept('03060', costs.ongoing),
    ...ept(fields.transaction, costs.transaction),
    // A fee that earned nothing lately still exists, so only one above zero says which it is.
    ...ept('03090', isNil(costs.performance) ? undefined : existence(costs.performance)),
    ...ept('03095', costs.performance),
    ...fitting('04030', narrative(document, 'investor')),
    ...fitting(fields.objective, narrative(document, 'objective')),
  ];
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

/** The table shows an exit after one year, or at the end of a shorter period. Where that is free, so is a later one. */
function oneOffCosts({ entry, exit }: Costs, years: number | undefined): Fact[] {
  const isShort = years !== undefined && years <= 1;
  return [
    ...ept('03010', entry),
    ...ept('03020', isShort || isNil(exit) ? exit : undefined),
    ...ept('03030', isShort ? undefined : exit),
  ];
}

/** A narrative longer than its field has probably run past its end. */
const fitting = (id: string, text: Evidence | undefined): Fact[] =>
  ept(id, text && text.value.length <= (fieldOf('ept', id).maxLength ?? text.value.length) ? text : undefined);
