import { type Horizon, SCENARIOS, type Scenario } from '@/lib/standards/documents';
import type { Evidence } from '../facts';
import type { Rate } from '../figures';
import type { Line } from '../layout';
import { fullest, type KeyDocument } from './document';
import { isOrdered, type Period, type ScenarioCell, type ScenarioTable, scenarioTable } from './scenario-table';
import type { Terms } from './terms';

export interface ScenarioReturn extends Evidence {
  scenario: Scenario;
  horizon: Horizon;
  /** The years over which it compounds to its amount, if that shows it to be after the entry cost as the amount is. */
  years?: number;
}

const ALL_HORIZONS: Horizon[] = ['oneYear', 'half', 'full'];
/** Annex IV: the last column is the holding period, the first one year, and a third half the period. */
const HORIZONS: Horizon[][] = [[], ['full'], ['oneYear', 'full'], ALL_HORIZONS];

const MISPRINT = 'The return does not compound to the amount that is printed with it.';
const LOST_SIGN =
  'No minus sign could be read before this return, but only a loss compounds to the amount that is printed with it. Check its sign in the KID.';

/** The average returns of the scenario table, from the layout in which most of them are sure. */
export function scenarioReturns(document: KeyDocument, terms: Terms): ScenarioReturn[] {
  const returnsIn = (lines: Line[]): ScenarioReturn[] => {
    const table = scenarioTable(lines, document.wording);
    return table ? returnsOf(table, terms) : [];
  };
  return fullest(
    document,
    SCENARIOS.length * ((terms.years ?? 5) > 1 ? 2 : 1),
    returnsIn,
    ({ hold, fault }) => !hold && !fault,
  );
}

function returnsOf({ periods, isTemplate }: ScenarioTable, terms: Terms): ScenarioReturn[] {
  const horizons = horizonsOf(periods, terms);
  const isUnsigned = hasLostSigns(periods, horizons, terms);
  const returns = periods.flatMap((period, index) => {
    const horizon = horizons[index];
    if (!horizon) return [];
    return isUnsigned ? unsignedReturns(period, horizon, terms) : signedReturns(period, horizon, terms, isTemplate);
  });
  // Away from the law's template, only the amounts prove which period is which.
  return isTemplate || returns.length >= (SCENARIOS.length - 1) * periods.length ? returns : [];
}

function signedReturns(period: Period, horizon: Horizon, terms: Terms, isTemplate: boolean): ScenarioReturn[] {
  const isPlaced = isTemplate && isBorneOut(period, horizon, terms);
  return period.flatMap((cell): ScenarioReturn[] => {
    if (agreesWithAny(cell, horizon, terms) ?? (isTemplate && isOrdered(period)))
      return [{ ...returnOf(cell, horizon), years: yearsOf(cell, horizon, terms) }];
    // Issuers misprint too. But a return that fits with the other sign is never offered.
    const isMisprint = isPlaced && agreesWithAny(negated(cell), horizon, terms) === false;
    return isMisprint ? [{ ...returnOf(cell, horizon), fault: MISPRINT }] : [];
  });
}

/** Where signs are lost, a return counts only if its amount fits one sign and not the other. */
function unsignedReturns(period: Period, horizon: Horizon, terms: Terms): ScenarioReturn[] {
  return period.flatMap((cell) => {
    if (isLoss(cell, horizon, terms)) return [{ ...returnOf(negated(cell), horizon), hold: LOST_SIGN }];
    const isOpen = cell.rate.fraction > 0 && agreesWithAny(negated(cell), horizon, terms);
    return agreesWithAny(cell, horizon, terms) && !isOpen ? [returnOf(cell, horizon)] : [];
  });
}

/** Some issuers take the entry cost off the amount only. Their return is nearer to the amount with that cost put back. */
function yearsOf(
  { rate, amounts }: ScenarioCell,
  horizon: Horizon,
  { investment, years, entry }: Terms,
): number | undefined {
  if (!investment || !years || !entry) return undefined;
  const periods = horizon === 'oneYear' ? [1] : periodsOf(horizon, Math.max(1, years));
  const [best] = periods
    .flatMap((period) =>
      [0, entry].flatMap((cost) =>
        amounts.map((amount) => ({
          period,
          cost,
          miss: Math.abs(investment * (1 - cost) * (1 + rate.fraction) ** period - amount),
        })),
      ),
    )
    .sort((a, b) => a.miss - b.miss);
  return best?.cost === 0 ? best.period : undefined;
}

const returnOf = ({ scenario, label, rate, text, page }: ScenarioCell, horizon: Horizon): ScenarioReturn => ({
  scenario,
  horizon,
  value: rate.text,
  page,
  quote: label ? `${label}: ${text}` : text,
});

/**
 * The law's order of columns, unless the amounts prove another for all of them. A column that alone fits another
 * period has no horizon: returns that are not annualised look like those of one year.
 */
function horizonsOf(periods: Period[], terms: Terms): (Horizon | undefined)[] {
  const legal = HORIZONS[periods.length] ?? [];
  if (!terms.years) return legal;
  const fitting = periods.map((period) => ALL_HORIZONS.filter((horizon) => isBorneOut(period, horizon, terms)));
  const proven = fitting.map((horizons) => {
    const [only, rival] = horizons.filter((horizon) => legal.includes(horizon));
    return rival ? undefined : only;
  });
  if (legal.every((horizon) => proven.includes(horizon))) return proven;
  return legal.map((usual, at) => (fitting[at]?.length === 0 || fitting[at]?.includes(usual) ? usual : undefined));
}

/** A return near nil fits any period, so it takes three of the four. Their signs say nothing of the period. */
const isBorneOut = (period: Period, horizon: Horizon, terms: Terms): boolean =>
  period.filter((cell) => agreesWithAny(cell, horizon, terms) || isLoss(cell, horizon, terms)).length >=
  SCENARIOS.length - 1;

/**
 * A minus sign that is drawn as a line, or set as a soft hyphen, is not in the text. Such a table has no negative
 * return at all, and one that only as a loss compounds to its amount.
 */
const hasLostSigns = (periods: Period[], horizons: (Horizon | undefined)[], terms: Terms): boolean =>
  periods.flat().every(({ rate }) => rate.fraction >= 0) &&
  horizons.some((horizon, index) => horizon && periods[index]?.some((cell) => isLoss(cell, horizon, terms)));

const isLoss = (cell: ScenarioCell, horizon: Horizon, terms: Terms): boolean =>
  cell.rate.fraction > 0 &&
  agreesWithAny(negated(cell), horizon, terms) === true &&
  !agreesWithAny(cell, horizon, terms);

const negated = (cell: ScenarioCell): ScenarioCell => ({
  ...cell,
  rate: { ...cell.rate, text: `-${cell.rate.text}`.replace('--', ''), fraction: -cell.rate.fraction },
});

function agreesWithAny({ rate, amounts }: ScenarioCell, horizon: Horizon, terms: Terms): boolean | undefined {
  const agreements = amounts.map((amount) => agrees(rate, amount, horizon, terms));
  return agreements.includes(true) || agreements[0];
}

/**
 * Whether the rate compounds to the amount, or undefined when there is nothing to compare. This catches a lost minus
 * sign and a column for another period. Amounts are rounded to 10, issuers count days in different ways, and some
 * take the entry cost off the amount only.
 */
function agrees(rate: Rate, amount: number, horizon: Horizon, terms: Terms): boolean | undefined {
  const { investment, years, entry = 0 } = terms;
  const periods = horizon === 'oneYear' ? [1] : years && periodsOf(horizon, years);
  if (!investment || !periods) return undefined;
  // The slack below would let a small return pass with either sign.
  if (rate.fraction > 0 ? amount < investment * (1 - entry) - 5 : rate.fraction < 0 && amount > investment)
    return false;
  return periods.some((period) => {
    const implied = (sum: number): number => (Math.max(0, sum) / investment) ** (1 / period) - 1;
    const slack = rate.rounding + 0.001 + 0.03 * Math.abs(rate.fraction);
    return rate.fraction >= implied(amount - 10) - slack && rate.fraction <= implied(amount / (1 - entry) + 10) + slack;
  });
}

/** Returns over less than a year are not annualised (Annex IV), although some issuers do so. */
const periodsOf = (horizon: Horizon, years: number): number[] =>
  horizon === 'half' ? [years / 2, Math.ceil(years / 2), Math.floor(years / 2)] : [years, Math.max(1, years)];
