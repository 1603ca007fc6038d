import { type FactName, type Horizon, SCENARIOS } from '@/lib/standards/documents';
import type { Evidence } from '../facts';
import type { Rate } from '../figures';
import type { Line } from '../layout';
import { theOnly } from '../sequences';
import { fullest, type KeyDocument } from './document';
import { isOrdered, type Period, type ScenarioCell, scenarioTable } from './scenario-table';
import type { Terms } from './terms';

/** A return held against its amount, for one horizon. Undefined where there is nothing to compare. */
interface Checked extends ScenarioCell {
  horizon: Horizon;
  fits?: boolean;
  fitsNegated?: boolean;
}

/** How the KID treats its entry cost: it has none, its figures are after it, or that is not known. */
export type EntryCost = 'nil' | 'counted' | 'unknown';

const ALL_HORIZONS: Horizon[] = ['oneYear', 'half', 'full'];
/** Annex IV: the last column is the holding period, the first one year, and a third half the period. */
const HORIZONS: Horizon[][] = [[], ['full'], ['oneYear', 'full'], ALL_HORIZONS];

const MISPRINT = 'The return does not compound to the amount that is printed with it.';
const LOST_SIGN =
  'No minus sign could be read before this return, but only a loss compounds to the amount that is printed with it. Check its sign in the KID.';

/** The average returns of the scenario table, from the layout in which most of them are sure. */
export function scenarioReturns(document: KeyDocument, terms: Terms, entry: EntryCost): [FactName, Evidence][] {
  const factOf = (cell: Checked, reading: Partial<Evidence>): [FactName, Evidence] => {
    const { scenario, horizon, label, rate, text, page } = cell;
    const evidence = { value: rate.text, page, quote: label ? `${label}: ${text}` : text, ...reading };
    const afterEntryCost = entry === 'counted' ? conversionOf(cell, terms) : {};
    // A return that is not in the record's terms raises no question, so one that is in doubt is left out.
    const asPrinted = { ...evidence, fault: evidence.fault ?? evidence.hold, afterEntryCost };
    return [`${scenario}.${horizon}`, entry === 'nil' ? evidence : asPrinted];
  };
  const returnsIn = (lines: Line[]): [FactName, Evidence][] => {
    const { periods, isTemplate } = scenarioTable(lines, document.wording);
    const columns = withHorizons(periods, terms);
    // A minus sign that is drawn as a line, or set as a soft hyphen, is not in the text.
    const hasLostSigns = periods.flat().every(({ rate }) => rate.fraction >= 0) && columns.flat().some(isLoss);
    const returns = columns.flatMap((column) =>
      column.flatMap((cell) => {
        const reading = hasLostSigns ? withoutSigns(cell) : withSigns(cell, column, isTemplate);
        return reading ? [factOf(cell, reading)] : [];
      }),
    );
    // Away from the law's template, only the amounts prove which period is which.
    return isTemplate || returns.length >= (SCENARIOS.length - 1) * periods.length ? returns : [];
  };
  return fullest(document, SCENARIOS.length * ((terms.years ?? 5) > 1 ? 2 : 1), returnsIn);
}

function withSigns(cell: Checked, column: Checked[], isTemplate: boolean): Partial<Evidence> | undefined {
  if (cell.fits ?? (isTemplate && isOrdered(column))) return {};
  // Issuers misprint too. But a return that fits with the other sign is never offered.
  return isTemplate && isBorneOut(column) && cell.fitsNegated === false ? { fault: MISPRINT } : undefined;
}

/** Where signs are lost, a return counts only if its amount fits one sign and not the other. */
function withoutSigns(cell: Checked): Partial<Evidence> | undefined {
  if (isLoss(cell)) return { value: `-${cell.rate.text}`, hold: LOST_SIGN };
  return cell.fits && !(cell.rate.fraction > 0 && cell.fitsNegated) ? {} : undefined;
}

const isLoss = ({ rate, fits, fitsNegated }: Checked): boolean => rate.fraction > 0 && fitsNegated === true && !fits;

/** A return near nil fits any period, so it takes three of the four. Their signs say nothing of the period. */
const isBorneOut = (column: Checked[]): boolean =>
  column.filter((cell) => cell.fits || isLoss(cell)).length >= SCENARIOS.length - 1;

/**
 * The law's order of columns, unless the amounts prove another for all of them. A column that alone fits another
 * period is dropped: returns that are not annualised look like those of one year.
 */
function withHorizons(periods: Period[], terms: Terms): Checked[][] {
  const legal = HORIZONS[periods.length] ?? [];
  const check = (period: Period, horizon: Horizon): Checked[] =>
    period.map((cell) => {
      const fitsAs = (rate: Rate): boolean | undefined => agrees(rate, cell.amounts, horizon, terms);
      const negated = { ...cell.rate, fraction: -cell.rate.fraction };
      return { ...cell, horizon, fits: fitsAs(cell.rate), fitsNegated: fitsAs(negated) };
    });
  const fitting = periods.map((period) => ALL_HORIZONS.filter((it) => terms.years && isBorneOut(check(period, it))));
  const proven = fitting.map((horizons) => theOnly(horizons.filter((horizon) => legal.includes(horizon))));
  const usual = legal.map((it, at) => (fitting[at]?.length === 0 || fitting[at]?.includes(it) ? it : undefined));
  const horizons = legal.every((horizon) => proven.includes(horizon)) ? proven : usual;
  return horizons.map((horizon, at) => (horizon ? check(periods[at] ?? [], horizon) : []));
}

/**
 * Whether the rate compounds to one of the amounts. This catches a lost minus sign and a column for another period.
 * Amounts are rounded to 10, issuers count days in different ways, and some take the entry cost off the amount only.
 */
function agrees({ fraction, rounding }: Rate, amounts: number[], horizon: Horizon, terms: Terms): boolean | undefined {
  const { investment, entry = 0 } = terms;
  const lengths = yearsOf(horizon, terms.years);
  if (!investment || lengths.length === 0 || amounts.length === 0) return undefined;
  const slack = rounding + 0.001 + 0.03 * Math.abs(fraction);
  const compounds = (amount: number, years: number): boolean => {
    const implied = (sum: number): number => (Math.max(0, sum) / investment) ** (1 / years) - 1;
    return fraction >= implied(amount - 10) - slack && fraction <= implied(amount / (1 - entry) + 10) + slack;
  };
  // The slack would let a small return pass with either sign.
  const hasItsSign = (amount: number): boolean =>
    fraction > 0 ? amount >= investment * (1 - entry) - 5 : fraction === 0 || amount <= investment;
  return amounts.filter(hasItsSign).some((amount) => lengths.some((years) => compounds(amount, years)));
}

/** What a return may be an average of. Those over less than a year are not annualised (Annex IV), but some issuers do. */
function yearsOf(horizon: Horizon, years: number | undefined): number[] {
  if (horizon === 'oneYear') return [1];
  if (!years) return [];
  return horizon === 'half' ? [years / 2, Math.ceil(years / 2), Math.floor(years / 2)] : [years, Math.max(1, years)];
}

/** Some issuers take the entry cost off the amount only. Their return is nearer to the amount with that cost put back. */
function conversionOf({ rate, amounts, horizon }: Checked, terms: Terms): Evidence['afterEntryCost'] {
  const { investment, entry } = terms;
  if (!investment || !terms.years || !entry) return {};
  const miss = (sum: number, years: number): number =>
    Math.min(...amounts.map((amount) => Math.abs(sum * (1 + rate.fraction) ** years - amount)));
  const lengths = yearsOf(horizon, Math.max(1, terms.years));
  const [years] = lengths.toSorted((a, b) => miss(investment, a) - miss(investment, b));
  const isAfter = years && lengths.every((it) => miss(investment, years) < miss(investment * (1 - entry), it));
  return isAfter ? { entryCost: String(Number(entry.toFixed(8))), years: String(Number(years.toFixed(4))) } : {};
}
