import type { Evidence } from '../facts';
import { amountOfCell, amountsIn, type Rate, ratesIn } from '../figures';
import { anyOf, mentions, opensWith } from '../fold';
import { periodsIn } from '../periods';
import type { Cost, Wording } from '../wording/types';
import { type CostRow, costRows, isDash } from './cost-table';
import { type KeyDocument, quoting, section } from './document';
import type { Terms } from './scenarios';

export type Costs = Partial<Record<Cost, Evidence>>;

type Reading = Pick<Evidence, 'value' | 'hold'>;

const NOTHING: Reading = { value: '0.00%' };
/** Performance fees hardly ever cost this much of the investment, while shares of outperformance start here. */
const HIGHEST_PERFORMANCE_COST = 0.05;
const HIGHEST_COST = 0.15;
const ONE_OFF: Cost[] = ['entry', 'exit'];
const YEARLY: Cost[] = ['ongoing', 'transaction'];

export const isNil = (cost: Evidence | undefined): boolean => Number.parseFloat(cost?.value ?? '') === 0;

/** Each cost as a share of the investment. */
export function readCosts(document: KeyDocument, { investment, years }: Terms = {}): Costs {
  const { kind, wording } = document;
  const costs: Costs = {};
  const rows = costRows(document);
  for (const row of rows) {
    const printed =
      kind === 'KIID'
        ? chargeOf(row, wording)
        : (rateInCell(row, rows) ??
          rateInWords(row, wording, investment) ??
          rateOfAmount(row, wording, investment, costs));
    const isShort = years !== undefined && years < 1 && YEARLY.includes(row.cost);
    const reading =
      printed && isShort ? overShortPeriod(printed, row, wording, investment && investment * years) : printed;
    const quote = [`${row.label.replace(/[\s:]+$/, '')}:`, row.description, row.figure].filter(Boolean).join(' ');
    if (reading) costs[row.cost] = { ...reading, page: row.page, quote };
  }
  return kind === 'KID' ? { ...yearlyRates(document, costs), ...costs } : costs;
}

/**
 * For rows whose labels are not recognised. Annex VII has the formula "of the value of your investment per year"
 * twice: for the ongoing costs, then for the transaction costs.
 */
function yearlyRates(document: KeyDocument, known: Costs): Costs {
  const { prose, wording } = document;
  const formula = `(?<![\\d.,-])\\d[.,]\\d+\\s*%\\s*${anyOf(wording.ofInvestment)}[^.%]{0,12}?${anyOf(wording.perYear)}`;
  const [ongoing, transaction, third] = prose
    .search(formula, section(document, 'costs'))
    .flatMap((match) => ratesIn(prose.words(match)).map((rate) => quoting(document, match, rate.text)));
  if (!ongoing || !transaction || third) return {};
  const fits = (found: Evidence, row = found): boolean => row.value === found.value;
  return fits(ongoing, known.ongoing) && fits(transaction, known.transaction) ? { ongoing, transaction } : {};
}

/**
 * With a holding period under a year, the amounts may be for that period, and sometimes the rates are too. The EPT
 * wants a year's. `base` is the example investment times the period.
 */
function overShortPeriod(reading: Reading, row: CostRow, wording: Wording, base: number | undefined): Reading {
  const { description, cost } = row;
  const rate = ratesIn(description).find(({ text }) => text === reading.value);
  const amount = amountOf(row);
  if (
    rate &&
    base &&
    amount !== undefined &&
    agrees(rate, amount / base, base, cost) &&
    !isForPeriod(rate, row, wording)
  ) {
    return { value: reading.value };
  }
  const isYearly = rate ? !isForPeriod(rate, row, wording) : Number.parseFloat(reading.value) === 0;
  return isYearly
    ? reading
    : { ...reading, hold: 'This may be the cost of the holding period, which is under a year.' };
}

function isForPeriod({ end }: Rate, { description }: CostRow, wording: Wording): boolean {
  const [sentence = ''] = description.slice(end).split(/\. \p{Lu}/u);
  const isShort = mentions(sentence, wording.perPeriod) || periodsIn(sentence, wording).some(({ years }) => years < 1);
  return isShort && !mentions(sentence, wording.perYear);
}

/** A KIID prints a bare rate, or a word for none. Its performance fee is a share of outperformance. */
function chargeOf({ figure, description, cost }: CostRow, wording: Wording): Reading | undefined {
  const text = figure ?? description;
  // The rate in force may follow the maximum in brackets.
  const [rate, rival] = ratesIn(text.replace(/(?<=% ?)\(.*/, ''));
  if (rate) return rival || rate.start > 14 ? undefined : { value: rate.text };
  const isNone = isDash(text) || (text.length < 25 && mentions(text, wording.noCharge));
  return isNone && cost !== 'ongoing' ? NOTHING : undefined;
}

/** Tables from before 2023, and the UK's, have rates and no amounts: each is a yearly impact on the return. */
function rateInCell({ figure = '', cost }: CostRow, rows: CostRow[]): Reading | undefined {
  const [rate] = ratesIn(figure);
  if (!rate || (cost === 'performance' && rate.fraction >= HIGHEST_PERFORMANCE_COST)) return undefined;
  const isImpact = rows.every((row) => amountOfCell(row.figure ?? '') === undefined);
  const hold = 'This table gives the yearly impact of a one-off cost, which can be less than the charge itself.';
  return isImpact && ONE_OFF.includes(cost) && rate.fraction > 0 ? { value: rate.text, hold } : { value: rate.text };
}

const amountOf = ({ figure = '', description }: CostRow): number | undefined =>
  amountOfCell(figure) ?? closingAmount(description);

/** The rate in the description that the amount confirms; else the one that the law's sentence gives; else none. */
function rateInWords(row: CostRow, wording: Wording, investment: number | undefined): Reading | undefined {
  const { description, figure = '', cost } = row;
  const amount = amountOf(row);
  const isCheckable = amount !== undefined && investment !== undefined;
  // Only transaction costs can be negative: before another, a dash is punctuation.
  const rates = ratesIn(cost === 'transaction' ? description : description.replace(/[\p{Pd}−]/gu, ' '));
  const confirmed = isCheckable ? confirmedRate(rates, row, wording, amount / investment, investment) : undefined;
  if (confirmed) return { value: confirmed.text };
  const stated = rates.find((rate) => isCostRate(rate, row, wording));
  // Before the rate of a yearly cost, a denial is about something else: what it does not include.
  const denied =
    mentions(description.slice(0, rates[0]?.start), wording.noCharge) && !(stated && YEARLY.includes(cost));
  if (stated && !denied) {
    const hold = `The document prints ${stated.text} for this cost, but ${figure || amount} as its amount.`;
    const isDisputed = isCheckable || (isDash(figure) && stated.fraction > 0 && ONE_OFF.includes(cost));
    return isDisputed ? { value: stated.text, hold } : { value: stated.text };
  }
  const isFree = amount === undefined ? denied || (isDash(figure) && rates.length === 0) : amount === 0;
  return isFree ? NOTHING : undefined;
}

/** Of the rates that fit the amount, the one said to be of the investment, or else the nearest. */
function confirmedRate(
  rates: Rate[],
  row: CostRow,
  wording: Wording,
  share: number,
  investment: number,
): Rate | undefined {
  const fitting = rates
    .filter((rate) => agrees(rate, share, investment, row.cost))
    .sort((a, b) => Math.abs(a.fraction - share) - Math.abs(b.fraction - share));
  return fitting.find(({ end }) => opensWith(row.description.slice(end), wording.ofInvestment)) ?? fitting[0];
}

/** Where no rate is printed, or only a share of outperformance, the amount is a share of the example investment. */
function rateOfAmount(
  row: CostRow,
  wording: Wording,
  investment: number | undefined,
  { entry }: Costs,
): Reading | undefined {
  const amount = amountOf(row);
  if (amount === undefined || !investment || amount > HIGHEST_COST * investment) return undefined;
  if (row.cost !== 'performance' && ratesIn(row.description).length > 0) return undefined;
  const value = `${((100 * amount) / investment).toFixed(4).replace(/0{1,2}$/, '')}%`;
  if (ONE_OFF.includes(row.cost) && mentions(row.description.split('. ')[0] ?? '', wording.noCharge)) {
    return {
      value,
      hold: `The document says that this cost is not charged, but prints ${row.figure ?? amount} for it.`,
    };
  }
  // Entry charges are set in tenths or quarters of a per cent. Any other share was worked out on another base.
  const isExact = row.cost === 'entry' ? /\.(?:\d0|[27]5)%$/.test(value) : isNil(entry);
  const hold = 'The KID gives this cost only as an amount, which may be a share of what is left after the entry cost.';
  return isExact ? { value } : { value, hold };
}

/** In a narrow table the sum can run into the end of the description. */
function closingAmount(description: string): number | undefined {
  const last = amountsIn(description).at(-1);
  return last?.end === description.length ? last.value : undefined;
}

/** The sum is rounded, and is often worked out after entry costs or on a year's average value. */
function agrees(rate: Rate, share: number, investment: number, cost: Cost): boolean {
  const rounding = Math.min(rate.rounding, 0.0005) + 1 / investment;
  return Math.abs(rate.fraction - share) <= rounding + (cost === 'performance' ? 0.1 : 0.15) * Math.abs(share);
}

/** The law's sentences open with the rate. For a performance fee, that may be the share of outperformance instead. */
function isCostRate(rate: Rate, { description, cost }: CostRow, wording: Wording): boolean {
  const ofInvestment = opensWith(description.slice(rate.end), wording.ofInvestment);
  if (cost === 'performance') return ofInvestment && rate.fraction < HIGHEST_PERFORMANCE_COST;
  return ofInvestment || rate.start < 30 || ratesIn(description).length === 1;
}
