import { placeholderKind } from '../../parse/placeholder';
import { amountOfCell, amountsIn, ratesIn } from '../figures';
import { opensWith } from '../fold';
import { rowsAround } from '../grid';
import { type Line, linesWith, type Phrase, phrasesOf, unwrap } from '../layout';
import { median } from '../sequences';
import type { Cost } from '../wording/types';
import { findLabels, type Label, withoutJustification } from './cost-labels';
import type { KeyDocument } from './document';

/** One row of the table of costs, cell by cell. Without a cost it is a heading, or a cost such as a conversion fee. */
export interface CostRow {
  cost?: Cost;
  page: number;
  label: string;
  description: string;
  /** The cell that holds only a sum, a rate or a dash. */
  figure?: string;
  /** All such cells of the row. */
  figures: string[];
}

/** A cell that stands for no amount: a dash, "n/a" or "Néant". A word in lower case is the end of a sentence. */
export function isDash(text: string): boolean {
  const kind = placeholderKind(text) ?? placeholderKind(text.replace(/[.*]+$/, ''));
  return kind === 'mark' ? /[\p{L}\p{Pd}−]/u.test(text) : /^\p{Lu}/u.test(text) && kind === 'word';
}

const isRate = (text: string): boolean => ratesIn(text).length === 1 && text.replace(/[^\p{L}]/gu, '').length < 7;
const isFigure = ({ text }: Phrase): boolean =>
  text.length < 40 && (isDash(text) || isRate(text) || amountOfCell(text) !== undefined);

/** The rows of "Composition of costs", or of a KIID's charges. A cost that is listed twice is left out. */
export function costRows(layout: Line[], document: KeyDocument): CostRow[] {
  const lines = withoutJustification(tableLines(layout, document));
  const labels = findLabels(lines, document);
  const left = labels.find(({ cost }) => cost)?.first.x;
  if (left === undefined) return [];
  const inside = linesWith(lines, ({ x }) => x > left - 20);
  const cells = phrasesOf(inside).filter(({ x }) => x > left + 20);
  const figures = new Set(cells.filter((it) => isFigure(it) && !continuesLine(it, cells) && !endsParagraph(it, cells)));
  // Further right stand only the amounts and their header.
  const right =
    median(cells.filter(({ text }) => text.length > 30).map((it) => it.x + 0.8 * (it.right - it.x))) ?? Infinity;
  const phrases = rowsAround(inside, labels);
  const rows = labels.map((label, index): CostRow => {
    const row = (phrases[index] ?? []).filter((it) => !label.cell.includes(it));
    const words = row.filter((it) => !figures.has(it) && it.x < right);
    // Under a label stands its description only where none stands beside it. Otherwise that is a note.
    const beside = words.filter(({ x }) => x > left + 20);
    const text = `${label.rest ?? ''} ${unwrap(beside.length > 0 ? beside : words)}`.trim();
    const own = row.filter((it) => figures.has(it)).sort((a, b) => offRow(label, a) - offRow(label, b) || a.x - b.x);
    const description = document.kind === 'KIID' ? besideLabel(label, row) : text;
    return { cost: label.cost, page: label.first.page, label: label.text, ...withFigure(description, own) };
  });
  // A note may open with a cost's name too, but has no figure beside it.
  const outranks = (row: CostRow, other: CostRow): boolean => row.figure !== undefined && other.figure === undefined;
  return rows.filter((row) => !row.cost || rows.every((it) => it === row || it.cost !== row.cost || outranks(row, it)));
}

const offRow = ({ first, bottom }: Label, { y }: Phrase): number =>
  Math.round(Math.max(0, first.y - y, y - bottom) / first.size);

function tableLines(lines: Line[], { wording }: KeyDocument): Line[] {
  const opening = (patterns: string[], from: number): number =>
    lines.findIndex((line, at) => at >= from && line.phrases.some(({ text }) => opensWith(text, patterns)));
  const section = Math.max(0, opening(wording.sections.costs, 0));
  const from = Math.max(section, opening(wording.costTable, section));
  const firstRow = opening(wording.costs.transaction, from);
  const to = opening(wording.sections.holding, Math.max(from, firstRow));
  return lines.slice(from, to < 0 ? undefined : to);
}

/** Justified text can leave a wide gap after a figure. That is no cell, unless the lines round it start after the gap too. */
function continuesLine({ y, right, size }: Phrase, cells: Phrase[]): boolean {
  const after = cells.filter((it) => it.x > right && it.x - right < 2 * size && Math.abs(it.y - y) < 2 * size);
  const goesOn = after.some((it) => Math.abs(it.y - y) < 1 && /^\p{Ll}/u.test(it.text));
  return goesOn && !after.some((it) => Math.abs(it.y - y) > 1 && it.text.length > 30);
}

/** Nor is the last line of a description that has only a figure left for it. */
const endsParagraph = ({ x, y, size }: Phrase, cells: Phrase[]): boolean =>
  cells.some(
    (above) =>
      Math.abs(above.x - x) < 1 && y > above.y && y - above.y < 1.6 * size && /^.{30,} \p{Ll}+$/u.test(above.text),
  );

/** Beside a KIID's charges stand notes that belong to no row. */
function besideLabel(label: Label, row: Phrase[]): string {
  const level = row.filter(
    ({ x, y, size }) => x > label.first.right && y > label.first.y - 0.7 * size && y < label.bottom + 0.7 * size,
  );
  const [nearest] = level.sort((a, b) => a.x - b.x);
  return label.rest || (nearest && !isFigure(nearest) ? nearest.text : '');
}

/** Where a row has a cell for the rate and one for the sum, the rate opens the description as in the law's template. */
function withFigure(description: string, cells: Phrase[]): Pick<CostRow, 'description' | 'figure' | 'figures'> {
  const figures = cells.map(({ text }) => text);
  const [rate, amount] = [figures.slice(0, 2).find(isRate), figures.slice(0, 2).find((it) => amountsIn(it).length > 0)];
  if (!rate || !amount || rate === amount) return { description, figure: figures[0], figures };
  return { description: `${rate} ${description}`.trim(), figure: amount, figures };
}
