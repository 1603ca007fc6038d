import { placeholderKind } from '../../parse/placeholder';
import { amountOfCell, amountsIn, ratesIn } from '../figures';
import { opensWith } from '../fold';
import { type Line, linesOf, median, type Phrase, phrasesOf, textOf, unwrap } from '../layout';
import type { Cost } from '../wording/types';
import { findLabels, type Label } from './cost-labels';
import { fullest, type KeyDocument } from './document';

/** One row of the table of costs, cell by cell. */
export interface CostRow {
  cost: Cost;
  page: number;
  label: string;
  description: string;
  /** The cell that holds only a sum, a rate or a dash. */
  figure?: string;
}

/** A cell that stands for no amount: a dash, "n/a" or "Néant". A word in lower case is the end of a sentence. */
export const isDash = (text: string): boolean =>
  /[\p{L}\p{Pd}−]/u.test(text) &&
  (placeholderKind(text) === 'mark' ||
    (/^\p{Lu}/u.test(text) && placeholderKind(text.replace(/[.*]+$/, '')) === 'word'));
const isRate = (text: string): boolean => ratesIn(text).length === 1 && text.replace(/[^\p{L}]/gu, '').length < 7;
const isFigure = ({ text }: Phrase): boolean => isDash(text) || isRate(text) || amountOfCell(text) !== undefined;

/** The rows of "Composition of costs", or of a KIID's charges. A cost that is listed twice is left out. */
export const costRows = (document: KeyDocument): CostRow[] =>
  fullest(document.layouts, (lines) => rowsIn(tableLines(lines, document), document));

function rowsIn(lines: Line[], document: KeyDocument): CostRow[] {
  const labels = findLabels(lines, document);
  const first = labels.find((label) => label.cost);
  if (!first) return [];
  const stacked = document.kind === 'KID' ? stackedRows(lines, labels) : undefined;
  return withoutDoubles(stacked ?? rowsAcross(lines, labels, first, document));
}

function rowsAcross(lines: Line[], labels: Label[], first: Label, document: KeyDocument): CostRow[] {
  const reach = 5 * first.first.size;
  const inside = phrasesOf(lines).filter(
    ({ x, y }) => x > first.first.x + 20 && y > first.first.y - reach && y < (labels.at(-1)?.bottom ?? 0) + 2 * reach,
  );
  const cells = inside.filter((phrase) => !labels.some((label) => label.first === phrase));
  const figures = cells.filter(
    (phrase) => isFigure(phrase) && !continuesLine(phrase, cells) && !endsParagraph(phrase, cells),
  );
  const descriptions = shareOut(descriptionLines(cells.filter((it) => !figures.includes(it))), labels);
  return labels.flatMap((label, index) => {
    if (!label.cost) return [];
    const text = [label.rest, unwrap(phrasesOf(descriptions[index] ?? []))].join(' ').trim();
    // Beside a KIID's charges stand notes that belong to no row.
    const description = document.kind === 'KIID' ? besideLabel(label, cells) : text;
    const own = figuresOf(label, labels, figures).map((it) => it.text);
    return [{ cost: label.cost, page: label.first.page, label: label.text, ...withFigure(description, own) }];
  });
}

/** Rows whose description stands under their label, if the table is like that. Each runs down to the next label. */
function stackedRows(lines: Line[], labels: Label[]): CostRow[] | undefined {
  const rows = labels.flatMap(({ cost, first }, index) => {
    const end = (labels[index + 1]?.first.y ?? Number.POSITIVE_INFINITY) - 0.5 * first.size;
    const below = lines.filter(({ y }) => y > first.y - 0.5 * first.size && y < end);
    const apart = below.findIndex(({ y }, at) => y - (below[at - 1]?.y ?? y) > 2.6 * first.size);
    const phrases = phrasesOf(below.slice(0, apart < 0 ? undefined : apart)).filter((it) => it !== first);
    const figures = phrases.filter((it) => isFigure(it) && it.x > first.x + 20);
    const words = phrases.filter((it) => !figures.includes(it));
    return cost ? [{ cost, first, figures, words }] : [];
  });
  const isStacked = ({ first, words }: (typeof rows)[number]): boolean =>
    words.every(({ x, text }) => x < first.x + 20 || text.length < 20) && /%|\.$/.test(unwrap(words));
  if (
    rows.filter(isStacked).length < Math.max(3, rows.length - 1) ||
    labels.some(({ first }) => /: |%/.test(first.text))
  )
    return undefined;
  return rows.map(({ cost, first, figures, words }) => {
    const printed = figures.map(({ text }) => text);
    return { cost, page: first.page, label: first.text, ...withFigure(unwrap(words), printed) };
  });
}

/** A note may open with a cost's name too, but has no figure beside it. */
function withoutDoubles(rows: CostRow[]): CostRow[] {
  const outranks = (row: CostRow, other: CostRow): boolean => row.figure !== undefined && other.figure === undefined;
  return rows.filter((row) => rows.every((other) => other === row || other.cost !== row.cost || outranks(row, other)));
}

function tableLines(lines: Line[], { wording }: KeyDocument): Line[] {
  const opening = (patterns: string[], from: number): number =>
    lines.findIndex((line, at) => at >= from && line.phrases.some(({ text }) => opensWith(text, patterns)));
  const section = Math.max(0, opening(wording.sections.costs, 0));
  const from = Math.max(section, opening(wording.costTable, section));
  const firstRow = opening(wording.costs.transaction, from);
  const to = opening(wording.sections.holding, Math.max(from, firstRow));
  return lines.slice(from, to < 0 ? undefined : to);
}

/** Justified text can leave a wide gap after a figure, which is no cell for that. */
const continuesLine = (figure: Phrase, cells: Phrase[]): boolean =>
  cells.some(
    (next) =>
      Math.abs(next.y - figure.y) < 1 &&
      next.x > figure.x &&
      next.x - figure.right < 2 * figure.size &&
      /^\p{Ll}/u.test(next.text),
  );

/** Nor is the last line of a description that has only a figure left for it. */
const endsParagraph = ({ x, y, size }: Phrase, cells: Phrase[]): boolean =>
  cells.some(
    (above) =>
      Math.abs(above.x - x) < 1 && y > above.y && y - above.y < 1.6 * size && /^.{30,} \p{Ll}+$/u.test(above.text),
  );

/** The column of descriptions, without the header of the column of amounts. */
function descriptionLines(phrases: Phrase[]): Line[] {
  const long = phrases.filter(({ text }) => text.length > 30);
  const right = median(long.map((phrase) => phrase.x + 0.8 * (phrase.right - phrase.x))) ?? Number.POSITIVE_INFINITY;
  return linesOf(phrases.filter((phrase) => phrase.x < right));
}

function besideLabel(label: Label, cells: Phrase[]): string {
  const level = cells.filter(({ y, size }) => y > label.first.y - 0.7 * size && y < label.bottom + 0.7 * size);
  const [nearest] = level.sort((a, b) => a.x - b.x);
  return label.rest || (nearest && !isFigure(nearest) ? nearest.text : '');
}

/** Where a row has a cell for the rate and one for the sum, the rate opens the description as in the law's template. */
function withFigure(description: string, figures: string[]): Pick<CostRow, 'description' | 'figure'> {
  const [rate, amount] = [figures.slice(0, 2).find(isRate), figures.slice(0, 2).find((it) => amountsIn(it).length > 0)];
  if (!rate || !amount || rate === amount) return { description, figure: figures[0] };
  return { description: `${rate} ${description}`.trim(), figure: amount };
}

/** The figures that are nearer to the label than to another, the nearest first. Of two in a line, the left one. */
function figuresOf(label: Label, labels: Label[], figures: Phrase[]): Phrase[] {
  const distance = ({ first, bottom }: Label, { y }: Phrase): number =>
    Math.max(0, first.y - y, y - bottom) + 0.01 * Math.abs(first.y - y);
  const own = figures.filter(
    (figure) =>
      distance(label, figure) < 4 * figure.size &&
      labels.every((other) => !other.cost || distance(other, figure) >= distance(label, figure)),
  );
  return own.sort((a, b) => distance(label, a) - distance(label, b) || a.x - b.x);
}

/** Gives each label its lines. Rows have no rules in the text, and a label may be at the top or middle of its row. */
function shareOut(lines: Line[], labels: Label[]): Line[][] {
  const spacing = Math.min(...lines.slice(1).map((line, at) => Math.max(line.size, line.y - (lines[at]?.y ?? 0))));
  const starts = labels.map((label, index) => rowStart(lines, label, labels[index - 1], spacing));
  return labels.map((label, index) => {
    const own = lines.slice(starts[index], starts[index + 1]);
    const isApart = (line: Line, at: number): boolean =>
      line.y > label.bottom + line.size && line.y - (own[at - 1]?.y ?? label.bottom) > 2.6 * line.size;
    const apart = own.findIndex(isApart);
    return own.slice(0, apart < 0 ? undefined : apart);
  });
}

/** Of the lines between two labels, the one that looks most like the start of a paragraph. */
function rowStart(lines: Line[], label: Label, above: Label | undefined, spacing: number): number {
  const slack = 0.45 * label.first.size;
  const score = (line: Line, at: number): number => {
    const before = lines[at - 1];
    const text = textOf(line.phrases);
    return [
      !before || line.y - before.y > 1.15 * spacing ? 3 : 0,
      !before || /[.)]$/.test(textOf(before.phrases)) ? 2 : 0,
      /^[\p{Lu}\d]/u.test(text) ? 2 : 0,
      /^[^%]{0,16}\d ?%/.test(text) ? 2 : 0,
      Math.abs(line.y - label.first.y) < slack ? 1.5 : 0,
    ].reduce((sum, points) => sum + points);
  };
  // The line that is level with the label above is that row's, even if it is set a little lower.
  const from = above
    ? Math.max(above.bottom + slack, above.first.y + 0.7 * above.first.size)
    : Number.NEGATIVE_INFINITY;
  const level = lines.findIndex((line) => line.y > label.first.y - slack);
  const last = level < 0 ? lines.length : level;
  if (!label.cost) return last;
  const candidates = lines
    .slice(0, last + 1)
    .flatMap((line, at) => (line.y > from ? [{ at, points: score(line, at) }] : []));
  // After a heading, whatever follows belongs to this row.
  if (above && !above.cost) return candidates.find(({ points }) => points >= 4)?.at ?? candidates[0]?.at ?? last;
  return candidates.sort((a, b) => b.points - a.points || b.at - a.at)[0]?.at ?? last;
}
