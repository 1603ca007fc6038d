import type { Evidence } from '../facts';
import { amountOfCell, amountsIn, type Rate, ratesIn } from '../figures';
import { anyOf, fold, pattern } from '../fold';
import { byBaseline, type Line, overlap, type Phrase, partOf, phrasesOf } from '../layout';
import { SCENARIOS, type Scenario, type Wording } from '../wording/types';
import { fullest, type KeyDocument } from './document';

export type Horizon = 'oneYear' | 'half' | 'full';

export interface ScenarioReturn extends Evidence {
  scenario: Scenario;
  horizon: Horizon;
}

/** What the rest of the document says, to check the table against. */
export interface Terms {
  years?: number;
  investment?: number;
  /** The entry cost, as a fraction. */
  entry?: number;
}

interface RateCell extends Phrase {
  rate: Rate;
  /** The sums over and under it. */
  amounts: (number | undefined)[];
}

interface Label extends Phrase {
  scenario: Scenario;
}

/** The returns for one length of time, in the order of `SCENARIOS`. */
type Period = (RateCell & { scenario: Scenario; label?: string })[];

/** Annex IV: the last column is the holding period, the first one year, and a third half the period. */
const HORIZONS: Horizon[][] = [[], ['full'], ['oneYear', 'full'], ['oneYear', 'half', 'full']];

/** Up and down the page. The law's template has the amounts over the rates, and some issuers have them under. */
const SIDES = [-1, 1];

/** The average returns of the scenario table. A document with such a table for each of several classes gives none. */
export function scenarioReturns({ layouts, wording }: KeyDocument, terms: Terms): ScenarioReturn[] {
  return fullest(layouts, (lines) => returnsIn(lines, wording, terms));
}

function returnsIn(lines: Line[], wording: Wording, terms: Terms): ScenarioReturn[] {
  const phrases = phrasesOf(lines);
  const labels = phrases.flatMap((phrase) => labelIn(phrase, wording) ?? []);
  const rows = byBaseline(phrases.flatMap(rateCells)).map((cells) => withAmounts(cells, lines));
  const tables = findTables(rows, labels);
  const [table, rival] = tables;
  if (table && !rival) return returnsOf(table, terms, true);
  if (tables.some((periods) => periods.length > 1)) return [];
  // Away from the law's template, only the amounts prove which period is which.
  const periods = table ? tables.flat() : periodsAcross(rows, labels);
  const returns = returnsOf(periods, terms, false);
  return returns.length >= (SCENARIOS.length - 1) * periods.length ? returns : [];
}

function returnsOf(periods: Period[], terms: Terms, isTemplate: boolean): ScenarioReturn[] {
  return (HORIZONS[periods.length] ?? []).flatMap((horizon, index) =>
    (periods[index] ?? []).flatMap(({ scenario, label, rate, amounts, text, page }, _, period) => {
      const [above, below] = amounts.map((amount) => agrees(rate, amount, horizon, terms));
      if (!(below || (above ?? (isTemplate && isOrdered(period))))) return [];
      return [{ scenario, horizon, value: rate.text, page, quote: label ? `${label}: ${text}` : text }];
    }),
  );
}

function withAmounts(cells: RateCell[], lines: Line[]): RateCell[] {
  const sides = SIDES.map((side) => amountsNextTo(cells, lines, side));
  return cells.map((cell, column) => ({ ...cell, amounts: sides.map((amounts) => amounts[column]) }));
}

/** Four rows of rates in the same columns, with the scenarios named to their left. */
function findTables(rows: RateCell[][], labels: Label[]): Period[][] {
  const tables: Period[][] = [];
  for (let index = 0; index <= rows.length - SCENARIOS.length; ) {
    const table = tableOf(rows.slice(index, index + SCENARIOS.length), labels);
    if (table) tables.push(table);
    index += table ? SCENARIOS.length : 1;
  }
  return tables;
}

function tableOf(four: RateCell[][], labels: Label[]): Period[] | undefined {
  const [first = []] = four;
  if (four.some((cells) => cells.length !== first.length)) return undefined;
  const named = four.map((cells, place) => labelOfRow(cells, four, place, labels));
  const cellsOf = (column: number): RateCell[] => four.flatMap((cells) => cells[column] ?? []);
  const table = first.map((_, column) => periodOf(cellsOf(column), named));
  // A misspelt name is known by its place, when the others have theirs and the returns rise as they must.
  const inPlace = named.every((label, place) => !label || label.scenario === SCENARIOS[place]);
  const isInferred = inPlace && named.filter(Boolean).length >= 2 && isOrdered(table.at(-1) ?? []);
  return namesAll(named) || isInferred ? table : undefined;
}

/** The table turned: the scenarios head its columns, and each period is a row. */
function periodsAcross(rows: RateCell[][], labels: Label[]): Period[] {
  // Headers that wrap are not all on one line.
  const levelWith = (label: Label): Label[] => labels.filter(({ y }) => Math.abs(y - label.y) < 1.5 * label.size);
  const [header, rival] = labels
    .filter(({ scenario }) => scenario === 'stress')
    .map((label) => levelWith(label).sort((a, b) => a.x - b.x))
    .filter((named) => named.length === SCENARIOS.length && namesAll(named));
  const top = header?.[0]?.y;
  if (!header || top === undefined || rival) return [];
  const below = rows.filter(([cell]) => cell && cell.y > top);
  const end = below.findIndex((cells) => cells.length !== SCENARIOS.length);
  return below.slice(0, end < 0 ? undefined : end).map((cells) => periodOf(cells, header));
}

const namesAll = (named: (Label | undefined)[]): boolean =>
  SCENARIOS.every((scenario) => named.some((label) => label?.scenario === scenario));

const periodOf = (cells: RateCell[], named: (Label | undefined)[]): Period =>
  SCENARIOS.flatMap((scenario, legalPlace) => {
    const place = namesAll(named) ? named.findIndex((label) => label?.scenario === scenario) : legalPlace;
    const cell = cells[place];
    return cell ? [{ ...cell, scenario, label: named[place]?.text }] : [];
  });

const isOrdered = (period: Period): boolean =>
  period.every(({ rate }, place) => rate.fraction >= (period[place - 1]?.rate.fraction ?? -1));

/** The label is level with the rates or with the amounts above them, or in between. */
function labelOfRow([cell]: RateCell[], rows: RateCell[][], place: number, labels: Label[]): Label | undefined {
  if (!cell) return undefined;
  const slack = 0.7 * cell.size;
  const from = (rows[place - 1]?.[0]?.y ?? cell.y - 7 * cell.size) + slack;
  const level = labels.filter((label) => label.y > from && label.y <= cell.y + slack && label.x < cell.x);
  // Justified text beside the table names the scenarios too, in words that stand apart.
  return level.findLast((label) => level.every((other) => other.x < label.right));
}

function labelIn(phrase: Phrase, wording: Wording): Label | undefined {
  const word = anyOf(wording.scenario);
  for (const scenario of SCENARIOS) {
    const name = `^(?:${word}\\s*|d[ei] )?${anyOf(wording.scenarios[scenario])}(?:[\\s-]*${word}|s?-$)?(?![a-z])`;
    const [printed] = pattern(name).exec(fold(phrase.text)) ?? [];
    const rest = phrase.text.slice(printed?.length);
    // A narrow column may leave no gap before the next cell, which starts with a capital or follows a colon.
    if (printed && /^[^\p{L}]*(?:$|\p{Lu})|^ ?[:–-] /u.test(rest)) {
      return { ...phrase, scenario, text: phrase.text.slice(0, printed.length) };
    }
  }
  return undefined;
}

/** The rates of a phrase that is a cell, or several run together, and not a sentence. */
function rateCells(phrase: Phrase): RateCell[] {
  const rates = ratesIn(phrase.text);
  const [first] = rates;
  const tail = phrase.text.slice(rates.at(-1)?.end);
  if (!first || tail.length > 20 || first.start > (tail === '' ? 45 : 14)) return [];
  return rates.map((rate) => ({ ...partOf(phrase, rate.start, rate.end), rate, amounts: [] }));
}

/** What the investor might get back: the sums on the nearest line on one side of the rates, if there is one for each. */
function amountsNextTo(cells: RateCell[], lines: Line[], side: number): number[] {
  const [first] = cells;
  if (!first) return [];
  const span = { x: first.x, right: cells.at(-1)?.right ?? first.right };
  const distance = ({ y }: Line): number => (side * (y - first.y)) / first.size;
  const near = lines.filter((line) => distance(line) > 0.5 && distance(line) < 4.5);
  for (const line of near.sort((a, b) => distance(a) - distance(b))) {
    const phrases = line.phrases.filter((phrase) => overlap(phrase, span) > -2 * first.size);
    if (phrases.some(({ text }) => text.includes('%'))) return [];
    const amounts = phrases.flatMap(({ text }) => amountOfCell(text) ?? amountsIn(text).map(({ value }) => value));
    if (amounts.length === cells.length) return amounts;
  }
  return [];
}

/**
 * Whether the rate compounds to the amount, or undefined when there is nothing to compare. This catches a lost minus
 * sign and a column for another period. Amounts are rounded to 10, issuers count days in different ways, and some
 * take the entry cost off the amount only.
 */
function agrees(rate: Rate, amount: number | undefined, horizon: Horizon, terms: Terms): boolean | undefined {
  const { investment, years, entry = 0 } = terms;
  const periods = horizon === 'oneYear' ? [1] : years && periodsOf(horizon, years);
  if (amount === undefined || !investment || !periods) return undefined;
  return periods.some((period) => {
    const implied = (sum: number): number => (Math.max(0, sum) / investment) ** (1 / period) - 1;
    const slack = rate.rounding + 0.001 + 0.03 * Math.abs(rate.fraction);
    return rate.fraction >= implied(amount - 10) - slack && rate.fraction <= implied(amount / (1 - entry) + 10) + slack;
  });
}

/** Returns over less than a year are not annualised (Annex IV), although some issuers do so. */
const periodsOf = (horizon: Horizon, years: number): number[] =>
  horizon === 'half' ? [years / 2, Math.ceil(years / 2), Math.floor(years / 2)] : [years, Math.max(1, years)];
