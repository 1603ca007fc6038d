import { SCENARIOS, type Scenario } from '@/lib/standards/documents';
import { amountOfCell, amountsIn, type Rate, ratesIn } from '../figures';
import { anyOf, fold, pattern } from '../fold';
import { byBaseline, centre, type Line, overlap, type Phrase, partOf, phrasesOf } from '../layout';
import type { Wording } from '../wording/types';

interface RateCell extends Phrase {
  rate: Rate;
  /** The sums that stand by it, the likeliest to be its own first. */
  amounts: number[];
}

interface Label extends Phrase {
  scenario: Scenario;
}

export interface ScenarioCell extends RateCell {
  scenario: Scenario;
  label?: string;
}

/** The returns for one length of time, in the order of `SCENARIOS`. */
export type Period = ScenarioCell[];

export interface ScenarioTable {
  periods: Period[];
  /** It has the law's shape: a row for each scenario and a column for each period. */
  isTemplate: boolean;
}

/** How far the cells of a row may be off each other's baseline, in ems. */
const ROW_SLACK = 0.6;
/** "(4.1)%" and "4.1-%" are losses only as whole cells: in a sentence they are an aside or a compound word. */
const LOSS_CELL = /^(?:\((\d+[.,]\d+)\)|(\d+[.,]\d+)-) ?%$/;

/** The one table of scenarios in the lines. A document with such a table for each of several classes has none. */
export function scenarioTable(lines: Line[], wording: Wording): ScenarioTable | undefined {
  const phrases = phrasesOf(lines);
  const labels = phrases.flatMap((phrase) => labelIn(phrase, wording) ?? []);
  const rows = byBaseline(phrases.flatMap(rateCells), ROW_SLACK).map((row) => withAmounts(row, lines));
  const tables = findTables(rows, labels);
  const [table, rival] = tables;
  if (table && !rival) return { periods: table, isTemplate: true };
  if (tables.some((periods) => periods.length > 1)) return undefined;
  return { periods: table ? tables.flat() : periodsAcross(rows, labels), isTemplate: false };
}

export const isOrdered = (period: Period): boolean =>
  period.every(({ rate }, place) => rate.fraction >= (period[place - 1]?.rate.fraction ?? -1));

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
  const columns = columnsOf(four);
  if (!columns) return undefined;
  const named = four.map((cells, place) => labelOfRow(cells, four, place, labels));
  const table = columns.map((cells) => periodOf(cells, named));
  // A misspelt name is known by its place, when the others have theirs and the returns rise as they must.
  const inPlace = named.every((label, place) => !label || label.scenario === SCENARIOS[place]);
  const isComplete = table.every((period) => period.length === SCENARIOS.length);
  const isInferred = isComplete && inPlace && named.filter(Boolean).length >= 2 && isOrdered(table.at(-1) ?? []);
  return namesAll(named) || isInferred ? table : undefined;
}

/** One row may lack a rate, where it says "n/a". Its other cells must then stand clearly in their columns. */
function columnsOf(four: RateCell[][]): (RateCell | undefined)[][] | undefined {
  const [full = [], , third = []] = four.toSorted((a, b) => b.length - a.length);
  if (third.length < full.length) return undefined;
  const under = (head: RateCell, row: RateCell[]): RateCell | undefined =>
    row.find((cell) => Math.abs(centre(cell) - centre(head)) < 2 * head.size);
  const columns = full.map((head, at) => four.map((row) => (row.length === full.length ? row[at] : under(head, row))));
  return four.flat().every((cell) => columns.flat().includes(cell)) ? columns : undefined;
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

const periodOf = (cells: (RateCell | undefined)[], named: (Label | undefined)[]): Period =>
  SCENARIOS.flatMap((scenario, legalPlace) => {
    const place = namesAll(named) ? named.findIndex((label) => label?.scenario === scenario) : legalPlace;
    const cell = cells[place];
    return cell ? [{ ...cell, scenario, label: named[place]?.text }] : [];
  });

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
  const [loss] = LOSS_CELL.test(phrase.text) ? ratesIn(phrase.text.replace(LOSS_CELL, '-$1$2%')) : [];
  if (loss) return [{ ...phrase, rate: loss, amounts: [] }];
  const rates = ratesIn(phrase.text);
  const [first] = rates;
  const tail = phrase.text.slice(rates.at(-1)?.end);
  if (!first || tail.length > 20 || first.start > (tail === '' ? 45 : 14)) return [];
  return rates.map((rate) => ({ ...partOf(phrase, rate.start, rate.end), rate, amounts: [] }));
}

/** The law's template has the amounts over the rates. Some issuers have them under, or on the same line. */
function withAmounts(cells: RateCell[], lines: Line[]): RateCell[] {
  const inLine = amountsInLine(cells, lines);
  const sides = inLine.length === cells.length ? [inLine] : [-1, 1].map((side) => amountsNextTo(cells, lines, side));
  return cells.map((cell, column) => ({ ...cell, amounts: sides.flatMap((amounts) => amounts[column] ?? []) }));
}

function amountsInLine([first]: RateCell[], lines: Line[]): number[] {
  if (!first) return [];
  const level = phrasesOf(lines.filter(({ y }) => Math.abs(y - first.y) < 0.3 * first.size));
  return level
    .filter(({ right, text }) => right > first.x - 8 * first.size && !/\p{Ll}{5}/u.test(text))
    .flatMap(({ text }) => amountsIn(text).map(({ value }) => value));
}

/** What the investor might get back: the sums on the nearest line on one side of the rates, if there is one for each. */
function amountsNextTo(cells: RateCell[], lines: Line[], side: number): number[] {
  const [first] = cells;
  if (!first) return [];
  const span = { x: first.x, right: cells.at(-1)?.right ?? first.right };
  const distance = ({ y }: Pick<Line, 'y'>): number => (side * (y - first.y)) / first.size;
  const near = phrasesOf(lines.filter((line) => distance(line) > ROW_SLACK && distance(line) < 4.5));
  const rows = byBaseline(
    near.filter((phrase) => overlap(phrase, span) > -2 * first.size),
    ROW_SLACK,
  );
  for (const row of side < 0 ? rows.reverse() : rows) {
    if (row.some(({ text }) => text.includes('%'))) return [];
    const amounts = row.flatMap(({ text }) => amountOfCell(text) ?? amountsIn(text).map(({ value }) => value));
    if (amounts.length === cells.length) return amounts;
  }
  return [];
}
