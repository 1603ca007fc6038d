import type { Evidence } from '../facts';
import { amountOfCell, amountsIn, type Rate, ratesIn } from '../figures';
import { anyOf, mentions, opensWith } from '../fold';
import { periodsIn } from '../periods';
import { COSTS, type Cost, type Wording } from '../wording/types';
import { type CostRow, costRows, isDash } from './cost-table';
import { fullest, type KeyDocument } from './document';
import type { Terms } from './terms';

type Costs = Partial<Record<Cost, Evidence>>;

type Reading = Pick<Evidence, 'value' | 'hold' | 'fault' | 'proven'>;
type Row = CostRow & { cost: Cost; amount?: number };

/** What a row is read and checked with. `entry` is the entry cost as a fraction, where it is known. */
interface Setting extends Terms {
  wording: Wording;
}

const NOTHING: Reading = { value: '0.00%' };
/** Performance fees hardly ever cost this much of the investment, while shares of outperformance start here. */
const HIGHEST_PERFORMANCE_COST = 0.05;
const HIGHEST_COST = 0.15;
/** A rate this near the start of a description opens it, as in the law's sentences: "Up to 3%". */
const OPENING = 12;
const ONE_OFF: Cost[] = ['entry', 'exit'];
const YEARLY: Cost[] = ['ongoing', 'transaction'];

export const fractionOf = (cost: Reading | undefined): number | undefined =>
  cost && !cost.fault && !cost.hold ? Number.parseFloat(cost.value) / 100 : undefined;
export const isNil = (cost: Reading | undefined): boolean => fractionOf(cost) === 0;

/** Each cost as a share of the investment, from the layout in which most of them pass their checks. */
export function readCosts(document: KeyDocument, terms: Terms = {}): Costs {
  const found = fullest(document, COSTS.length, (lines) => costsIn(costRows(lines, document), document, terms));
  const costs: Costs = Object.fromEntries(found);
  return document.kind === 'KID' ? { ...yearlyRates(document, costs), ...costs } : costs;
}

function costsIn(all: CostRow[], { kind, wording, isins }: KeyDocument, terms: Terms): [Cost, Evidence][] {
  const rows = all.flatMap(({ cost, ...row }) => (cost ? [{ ...row, cost, amount: amountOf(row) }] : []));
  const hasAmounts = rows.some((row) => amountOfCell(row.figure ?? '') !== undefined);
  const setting: Setting = { ...terms, wording };
  return rows.flatMap((row): [Cost, Evidence][] => {
    const printed =
      kind === 'KIID'
        ? chargeOf(row, wording)
        : (rateInCell(row, hasAmounts) ?? rateInWords(row, setting) ?? rateOfAmount(row, rows, setting));
    if (!printed) return [];
    const fault = printed.fault ?? faultOf(row, all, isins.length);
    if (row.cost === 'entry') setting.entry = fractionOf(printed);
    const quote = [`${row.label.replace(/[\s:]+$/, '')}:`, row.description, row.figure].filter(Boolean).join(' ');
    return [[row.cost, { ...printed, fault, page: row.page, quote }]];
  });
}

/** Why a row that reads well is still not the share class's whole cost. */
function faultOf(row: Row, all: CostRow[], classes: number): string | undefined {
  const rates = new Set(ratesIn([row.description, ...row.figures].join(' ')).map(({ fraction }) => fraction));
  const amounts = new Set(row.figures.flatMap((figure) => amountOfCell(figure) ?? []));
  if (classes > 1 && (rates.size > 1 || amounts.size > 1)) return 'It differs between the document’s share classes.';
  // A row without a known label holds more of the cost above it, unless it may be that of the transaction costs.
  const hasParts =
    row.cost === 'performance' || (row.cost === 'ongoing' && all.some((it) => it.cost === 'transaction'));
  const next = hasParts ? all[all.findIndex(({ cost }) => cost === row.cost) + 1] : undefined;
  const charges = next?.figure && !next.cost && /[1-9]/.test(`${next.figure} ${ratesIn(next.description)[0]?.text}`);
  return charges ? `The document lists “${next.label}” apart from it.` : undefined;
}

/**
 * For rows whose labels are not recognised. Annex VII has the formula "of the value of your investment per year"
 * twice: for the ongoing costs, then for the transaction costs.
 */
function yearlyRates({ prose, wording, sections }: KeyDocument, known: Costs): Costs {
  const formula = `(?<![\\d.,-])\\d[.,]\\d+\\s*%\\s*${anyOf(wording.ofInvestment)}[^.%]{0,12}?${anyOf(wording.perYear)}`;
  const [ongoing, transaction, third] = prose
    .search(formula, sections.costs)
    .flatMap((match) => ratesIn(prose.words(match)).map((rate) => prose.quote(match, rate.text)));
  if (!ongoing || !transaction || third || known.performance?.quote.includes(transaction.quote)) return {};
  const fits = (found: Evidence, row = found): boolean => row.value === found.value;
  return fits(ongoing, known.ongoing) && fits(transaction, known.transaction) ? { ongoing, transaction } : {};
}

/** A KIID prints a bare rate, or a word for none. Its performance fee is a share of outperformance. */
function chargeOf({ figure, description, cost }: Row, wording: Wording): Reading | undefined {
  const text = figure ?? description;
  // The rate in force may follow the maximum in brackets.
  const [rate, rival] = ratesIn(text.replace(/(?<=% ?)\(.*/, ''));
  if (rate) return rival || rate.start > 14 ? undefined : { value: rate.text };
  const isNone = isDash(text) || (text.length < 25 && mentions(text, wording.noCharge));
  return isNone && cost !== 'ongoing' ? NOTHING : undefined;
}

/** Tables from before 2023, and the UK's, have rates and no amounts: each is a yearly impact on the return. */
function rateInCell({ figure = '', description, cost }: Row, hasAmounts: boolean): Reading | undefined {
  const [rate] = ratesIn(figure);
  if (!rate || (cost === 'performance' && rate.fraction >= HIGHEST_PERFORMANCE_COST)) return undefined;
  // "4%" beside "of the amount invested" opens a sentence, and is the charge itself.
  const isImpact = !hasAmounts && !/^\p{Ll}/u.test(description);
  const hold = 'This table gives the yearly impact of a one-off cost, which can be less than the charge itself.';
  return isImpact && ONE_OFF.includes(cost) && rate.fraction > 0 ? { value: rate.text, hold } : { value: rate.text };
}

/** In a narrow table the sum can run into the end of the description. */
function amountOf({ figure = '', description }: CostRow): number | undefined {
  const last = amountsIn(description).at(-1);
  return amountOfCell(figure) ?? (last?.end === description.length ? last.value : undefined);
}

/** The rate in the description that the amount confirms; else the one that the law's sentence gives; else none. */
function rateInWords(row: Row, setting: Setting): Reading | undefined {
  const { description, figure = '', cost, amount } = row;
  const { wording, investment } = setting;
  // Only transaction costs can be negative: before another, a dash is punctuation.
  const rates = ratesIn(cost === 'transaction' ? description : description.replace(/[\p{Pd}−]/gu, ' '));
  const confirmed = confirmedRate(rates, row, setting);
  if (confirmed) return { ...yearly(confirmed, row, setting), proven: true };
  const stated = rates.find((rate) => isCostRate(rate, row, wording));
  // Before the rate of a yearly cost, a denial is about something else: what it does not include.
  const denied =
    mentions(description.slice(0, rates[0]?.start), wording.noCharge) && !(stated && YEARLY.includes(cost));
  if (!stated || denied) {
    const namesCharge = rates.some(({ fraction }) => fraction > 0);
    // "We charge nothing, but the seller may take 3%" is an entry charge, whatever the example counts.
    if (amount !== undefined) return amount === 0 && !(cost === 'entry' && namesCharge) ? NOTHING : undefined;
    // Every fund has ongoing costs, so a dash beside a description of them means that they are not known.
    return !namesCharge && (denied || (isDash(figure) && (cost !== 'ongoing' || !description))) ? NOTHING : undefined;
  }
  const isWaived = ONE_OFF.includes(cost) && stated.fraction > 0 && (amount === 0 || isDash(figure));
  // The entry charge is a maximum that goes to the seller, and some issuers count none of it in their example.
  if (isWaived && cost === 'entry' && stated.start < OPENING) return { value: stated.text };
  const fault = `The document prints ${stated.text} for this cost, but ${figure || amount} as its amount.`;
  return isWaived || (amount !== undefined && investment)
    ? { value: stated.text, fault }
    : yearly(stated, row, setting);
}

/** With a holding period under a year, a rate may be for that period. */
function yearly({ text, end }: Rate, { description, cost }: Row, { wording, years = 1 }: Setting): Reading {
  const [sentence = ''] = description.slice(end).split(/\. \p{Lu}/u);
  const isForPeriod = mentions(sentence, wording.perPeriod) || periodsIn(sentence, wording).some((it) => it.years < 1);
  const isYearly = years >= 1 || !YEARLY.includes(cost) || mentions(sentence, wording.perYear) || !isForPeriod;
  const fault = 'The document gives it for the holding period, which is under a year.';
  return isYearly ? { value: text } : { value: text, fault };
}

/** Of the rates that fit the amount, the one said to be of the investment, or else the nearest. */
function confirmedRate(rates: Rate[], { cost, amount, description }: Row, setting: Setting): Rate | undefined {
  const { investment, years = 1, upTo = years, entry = 0, wording } = setting;
  if (amount === undefined || !investment) return undefined;
  const share = amount / investment;
  // Under a year, the amount of a yearly cost may be that of the holding period.
  const periods = YEARLY.includes(cost) ? [1, Math.min(1, years), Math.min(1, upTo)] : [1];
  const isOfInvestment = ({ end }: Rate): boolean => opensWith(description.slice(end), wording.ofInvestment);
  const agrees = (rate: Rate, part: number): boolean => {
    // The sum is rounded, and is often worked out after entry costs or on a year's average value. But one of several
    // rates may be a hurdle or a part of the cost, and be near it by chance.
    const isNamed = rates.length === 1 || rate.start < OPENING || isOfInvestment(rate);
    const rounding = isNamed || rate.text.includes('.') ? Math.min(rate.rounding, 0.0005) : 0;
    const slack = isNamed ? (cost === 'performance' ? 0.1 : 0.15) : 0.03;
    return Math.abs(rate.fraction * part - share) <= rounding * part + 1 / investment + slack * Math.abs(share);
  };
  const fitting = rates
    .filter((rate) => periods.some((period) => agrees(rate, period) || agrees(rate, period * (1 - entry))))
    .sort((a, b) => Math.abs(a.fraction - share) - Math.abs(b.fraction - share));
  return fitting.find(isOfInvestment) ?? fitting[0];
}

/** Where no rate is printed, or only a share of outperformance, the amount is a share of the example investment. */
function rateOfAmount(row: Row, rows: Row[], setting: Setting): Reading | undefined {
  const { wording, investment } = setting;
  const { cost, description, figure, amount } = row;
  if (amount === undefined || !investment || amount > HIGHEST_COST * investment) return undefined;
  if (cost !== 'performance' && ratesIn(description).length > 0) return undefined;
  const value = `${((100 * amount) / investment).toFixed(4).replace(/0{1,2}$/, '')}%`;
  if (ONE_OFF.includes(cost) && mentions(description.split('. ')[0] ?? '', wording.noCharge)) {
    return { value, fault: `The document says that this cost is not charged, but prints ${figure ?? amount} for it.` };
  }
  // Entry charges are set in tenths or quarters of a per cent. Any other share was worked out on another base.
  const isExact = cost === 'entry' ? /\.(?:\d0|[27]5)%$/.test(value) : isOnWholeSum(cost, rows, investment, setting);
  return isExact ? { value } : { value, fault: 'The document gives only an amount, and not what that is a share of.' };
}

/** The ongoing costs show whether the amounts are for one year, and worked out before an entry cost is taken off. */
function isOnWholeSum(cost: Cost, rows: Row[], investment: number, { years = 1, entry }: Terms): boolean {
  if (cost === 'exit') return entry === 0;
  const { description = '', amount = 0 } = rows.find((row) => row.cost === 'ongoing') ?? {};
  const yearly = (ratesIn(description)[0]?.fraction ?? Infinity) * investment;
  if (years < 1 || amount > 1.5 * yearly + 5) return false;
  return entry === 0 || (yearly >= 0.005 * investment && Math.abs(yearly - amount) < 0.003 * amount);
}

/** The law's sentences open with the rate. For a performance fee, that may be the share of outperformance instead. */
function isCostRate(rate: Rate, { description, cost }: Row, wording: Wording): boolean {
  const ofInvestment = opensWith(description.slice(rate.end), wording.ofInvestment);
  if (cost === 'performance') return ofInvestment && rate.fraction < HIGHEST_PERFORMANCE_COST;
  const isOnly = ratesIn(description).every(({ fraction }) => fraction === rate.fraction);
  return ofInvestment || isOnly || (rate.start < OPENING && rate.fraction !== 0);
}
