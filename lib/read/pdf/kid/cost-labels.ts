import { consistsOf, opensWith } from '../fold';
import type { RowKey } from '../grid';
import { type Line, type Phrase, phrasesOf, stackFrom, textOf, unwrap } from '../layout';
import { grouped, upTo } from '../sequences';
import { COSTS, type Cost } from '../wording/types';
import type { KeyDocument } from './document';

/** A row's label. Without a cost it is a heading inside the table, or a cost that has no fact. */
export interface Label extends RowKey {
  cost?: Cost;
  cell: Phrase[];
  text: string;
  /** What follows the label in its own column, when the description has none. */
  rest?: string;
}

/** How far a label may be indented from the others. */
const INDENT = 25;
const LONGEST_LABEL = 120;

const otherLabel = (first: Phrase, text = first.text): Label => ({ first, cell: [first], text, bottom: first.y });

const middle = (label: Label): number => (label.first.y + label.bottom) / 2;

/** The labels in the column that has most of them, and the headings between them, from top to bottom. */
export function findLabels(lines: Line[], document: KeyDocument): Label[] {
  const { costs: names, costGroups, ongoingCharges } = document.wording;
  const openings = [...Object.values(names).flat(), ...costGroups, ...ongoingCharges];
  const found = phrasesOf(lines).flatMap((phrase) => labelOf(cellFrom(phrase, lines, openings), document) ?? []);
  const costs = found.filter((label) => label.cost);
  const inColumn = (a: Label, b: Label): boolean => Math.abs(a.first.x - b.first.x) < INDENT;
  const company = (label: Label): number =>
    new Set(costs.filter((it) => inColumn(it, label)).map((it) => it.cost)).size;
  const [best] = costs.toSorted((a, b) => company(b) - company(a) || a.first.x - b.first.x);
  if (!best || company(best) < 2) return [];
  const isCentredHeading = ({ cost, first }: Label): boolean =>
    !cost && first.x > best.first.x && !costs.some((label) => Math.abs(middle(label) - first.y) < first.size);
  const listed = found.filter((label) => inColumn(label, best) || isCentredHeading(label));
  const known = withOngoing(listed, lines, document);
  const last = known.findLast(({ cost }) => cost) ?? best;
  // A row of another cost, such as a conversion fee, must not lend its figures to its neighbours.
  const others = phrasesOf(lines).filter(
    (it) =>
      Math.abs(it.x - best.first.x) < 2 &&
      it.y < last.bottom + 8 * it.size &&
      /^\p{Lu}[^\d.:]{3,40}$/u.test(it.text) &&
      !known.some(({ cell }) => cell.includes(it)),
  );
  const all = [...known.slice(0, known.indexOf(last) + 2), ...others.map((it) => otherLabel(it))];
  all.sort((a, b) => a.first.y - b.first.y);
  return all.filter((label, at) => label.cost || label.first.y > (all[at - 1]?.bottom ?? -Infinity));
}

/** Joins the words of a label that justification has pulled apart: "Frais   de   gestion". */
export function withoutJustification(lines: Line[]): Line[] {
  const edges = phrasesOf(lines).flatMap(({ x, text }) => (text.length > 30 ? [x] : []));
  const goesOn = (word: Phrase, before: Phrase): boolean =>
    /^[\p{L}'’ ]{2,30}$/u.test(before.text) &&
    /^\p{Ll}[\p{L}'’]*(?: \p{Ll}+)?$/u.test(word.text) &&
    word.x - before.right < 8 * word.size &&
    !edges.some((x) => Math.abs(x - word.x) < 1);
  const join = (words: [Phrase, ...Phrase[]]): Phrase => ({
    ...words[0],
    text: textOf(words),
    right: (words.at(-1) ?? words[0]).right,
  });
  return lines.map((line) => ({ ...line, phrases: grouped(line.phrases, goesOn).map(join) }));
}

/** Some name the row of the ongoing costs like its group. Unlike a heading, it has a rate beside it. */
function withOngoing(labels: Label[], lines: Line[], { wording }: KeyDocument): Label[] {
  const next = labels.findIndex(({ cost }) => cost === 'transaction');
  const label = labels[next - 1];
  if (!label || label.cost || labels.some(({ cost }) => cost === 'ongoing')) return labels;
  const { x, y, size } = label.first;
  const beside = phrasesOf(lines).filter((it) => it.x > x && Math.abs(it.y - y) < 0.8 * size);
  const isRow = opensWith(label.text, wording.ongoingCharges) && beside.some(({ text }) => text.includes('%'));
  return isRow ? labels.with(next - 1, { ...label, cost: 'ongoing', text: label.first.text }) : labels;
}

/** The lines of the cell that starts here, up to the next label. */
function cellFrom(first: Phrase, lines: Line[], openings: string[]): Phrase[] {
  const isCapitalised = ({ text }: Phrase): boolean => /^\P{L}{0,3}\p{Lu}/u.test(text);
  if (!isCapitalised(first)) return [];
  const stack = stackFrom(first, lines, 7);
  return upTo(stack, (phrase, at) => at > 0 && isCapitalised(phrase) && opensWith(unwrap(stack.slice(at)), openings));
}

/** A description follows its label after a colon, or runs into it with a rate or a new sentence. */
function splitLabel(printed: string, names: string[]): [label: string, rest: string] {
  const [label = printed, rest] = printed.split(/(?::| (?=[\d,.]+ ?%|N\/A$|None$))(.+)/);
  const sentence = label.search(/(?<=[\p{Ll}*]) \p{Lu}[\p{Ll}'’]*(?: \S+){3}/u);
  const runsOn = sentence > 0 && consistsOf(label.slice(0, sentence), names);
  return runsOn ? [label.slice(0, sentence), printed.slice(sentence)] : [label, rest ?? ''];
}

function labelOf(cell: Phrase[], { wording, kind }: KeyDocument): Label | undefined {
  const [first] = cell;
  if (!first) return undefined;
  const text = unwrap(cell);
  const isOngoing = opensWith(text, wording.ongoingCharges);
  if (isOngoing ? kind === 'KID' : opensWith(text, wording.costGroups)) return otherLabel(first, text);
  const cost = isOngoing ? 'ongoing' : COSTS.find((name) => opensWith(text, wording.costs[name]));
  if (!cost) return undefined;
  const bottom = (cell.findLast((phrase) => phrase.text.length < 45) ?? first).y;
  // A KIID's table is followed closely by notes.
  const printed = kind === 'KIID' ? first.text : text;
  const [label, rest] = splitLabel(printed, isOngoing ? wording.ongoingCharges : wording.costs[cost]);
  const isSentence = first.text.length > 75 || /\p{Ll}\. \p{Lu}/u.test(first.text);
  if (rest ? label.length > LONGEST_LABEL : isSentence) return undefined;
  return { cost, first, cell: kind === 'KIID' ? [first] : cell, text: label, bottom, rest: rest.trim() };
}
