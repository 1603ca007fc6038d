import { SCENARIOS, type Scenario } from '@/lib/standards/documents';
import { amountOfCell, amountsIn, type Rate, ratesIn } from '../figures';
import { anyOf, fold, pattern } from '../fold';
import { cellsOf, findColumns, nextInColumn, ROW_SLACK } from '../grid';
import { byBaseline, type Line, type Phrase, partOf, phrasesOf } from '../layout';
import { theOnly, upTo } from '../sequences';
import type { Wording } from '../wording/types';

interface RateCell extends Phrase {
  rate: Rate;
  /** The sums that stand by it, the likeliest to be its own first. */
  amounts: number[];
}

type Figure = RateCell | (Phrase & { amount: number });

interface Label extends Phrase {
  scenario: Scenario;
}

export interface ScenarioCell extends RateCell {
  scenario: Scenario;
  label?: string;
}

/** The returns for one length of time, in the order of `SCENARIOS`. */
export type Period = ScenarioCell[];

interface ScenarioTable {
  periods: Period[];
  /** It has the law's shape: a row for each scenario and a column for each period. */
  isTemplate: boolean;
}

/** "(4.1)%" and "4.1-%" are losses only as whole cells: in a sentence they are an aside or a compound word. */
const LOSS_CELL = /^(?:\((\d+[.,]\d+)\)|(\d+[.,]\d+)-) ?%$/;

/** The one table of scenarios in the lines. A document with such a table for each of several classes has none. */
export function scenarioTable(lines: Line[], wording: Wording): ScenarioTable {
  const phrases = phrasesOf(lines);
  const labels = labelsIn(phrases, wording);
  const isNear = ({ y, size }: Phrase): boolean => labels.some((it) => y > it.y - 7 * size && y < it.y + 20 * size);
  const figures = phrases
    .filter(isNear)
    .flatMap((it): Figure[] => (it.text.includes('%') ? rateCells(it) : amountCells(it)));
  const rates = figures.filter((cell) => 'rate' in cell);
  const rows = byBaseline(rates, ROW_SLACK).map((row) => withAmounts(row, figures));
  const tables = findTables(rows, labels);
  const [table, rival] = tables;
  if (table && !rival) return { periods: table, isTemplate: true };
  if (tables.some((periods) => periods.length > 1)) return { periods: [], isTemplate: false };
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
  const [full = [], , third = [], last = []] = four.toSorted((a, b) => b.length - a.length);
  if (last.length === full.length) return full.map((_, at) => four.map((row) => row[at]));
  const columns = findColumns(four);
  if (third.length < full.length || columns.length !== full.length) return undefined;
  return columns.map((_, at) => four.map((row) => cellsOf(row, columns)[at]?.[0]));
}

/** The table turned: the scenarios head its columns, and each period is a row. */
function periodsAcross(rows: RateCell[][], labels: Label[]): Period[] {
  // Headers that wrap are not all on one line.
  const levelWith = (label: Label): Label[] => labels.filter(({ y }) => Math.abs(y - label.y) < 1.5 * label.size);
  const rowsOfLabels = labels.filter(({ scenario }) => scenario === 'stress').map(levelWith);
  const header = theOnly(rowsOfLabels.filter((named) => named.length === SCENARIOS.length && namesAll(named))) ?? [];
  header.sort((a, b) => a.x - b.x);
  const below = rows.filter(([cell]) => cell && header[0] && cell.y > header[0].y);
  return upTo(below, (cells) => cells.length !== SCENARIOS.length).map((cells) => periodOf(cells, header));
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

function labelsIn(phrases: Phrase[], wording: Wording): Label[] {
  const word = anyOf(wording.scenario);
  const names = SCENARIOS.map((scenario) => ({
    scenario,
    name: pattern(`^(?:${word}\\s*|d[ei] )?${anyOf(wording.scenarios[scenario])}(?:[\\s-]*${word}|s?-$)?(?![a-z])`),
  }));
  return phrases.flatMap((phrase) => {
    const opening = fold(phrase.text.slice(0, 50));
    const { scenario, name } = names.find((it) => it.name.test(opening)) ?? {};
    const [printed] = name?.exec(opening) ?? [];
    // A narrow column may leave no gap before the next cell, which starts with a capital or follows a colon.
    const isLabel = printed && /^[^\p{L}]*(?:$|\p{Lu})|^ ?[:–-] /u.test(phrase.text.slice(printed.length));
    return scenario && isLabel ? [{ ...phrase, scenario, text: phrase.text.slice(0, printed.length) }] : [];
  });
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

/** The sum in a cell, or several that have run together. */
function amountCells(phrase: Phrase): Figure[] {
  if (!/\d/.test(phrase.text)) return [];
  const amount = amountOfCell(phrase.text);
  if (amount !== undefined) return [{ ...phrase, amount }];
  const amounts = amountsIn(phrase.text).filter(({ start }) => !/\p{Ll}{5}/u.test(phrase.text.slice(start)));
  return amounts.map(({ start, end, value }) => ({ ...partOf(phrase, start, end), amount: value }));
}

/** The law's template has the amounts over the rates. Some issuers have them under, or on the same line. */
function withAmounts(row: RateCell[], figures: Figure[]): RateCell[] {
  const [{ x = 0, y = 0, size = 0 } = {}] = row;
  const inLine = figures.filter((it) => 'amount' in it && Math.abs(it.y - y) < 0.3 * size && it.right > x - 8 * size);
  return row.map((cell, column) => {
    const wide = { ...cell, x: cell.x - size, right: cell.right + size };
    const beside =
      inLine.length === row.length
        ? [inLine[column]]
        : [-4.5, 4.5].map((ems) => nextInColumn(cell, figures, ems) ?? nextInColumn(wide, figures, ems));
    return { ...cell, amounts: beside.flatMap((it) => (it && 'amount' in it ? [it.amount] : [])) };
  });
}
