import type { Cell } from '../source';
import { shiftDecimal } from './decimal';
import { CURRENT_CURRENCIES } from './vocabulary/currencies';
import {
  BOUND_WORDS,
  type Bound,
  MULTIPLIER_WORDS,
  type NumberUnit,
  QUALIFIER_WORDS,
  UNIT_WORDS,
} from './vocabulary/units';
import { foldWords, indexPhrases, pairsOf, phrasesIn } from './words';

export type DecimalMark = '.' | ',';

/** A number as a cell has it, before the column's decimal mark and scale are known. */
export interface WrittenNumber {
  /** The plain decimal under each decimal mark with which the digits can be read. "1,234" has two. */
  under: Partial<Record<DecimalMark, string>>;
  unit?: NumberUnit;
  /** The power of ten of a word such as "million". */
  power?: number;
  /** It is given as a limit: "up to 1.5%". */
  bound?: Bound;
}

const LONGEST = 80;
const LARGEST_EXPONENT = 40;
const STANDARD = /^-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;
const MAY_BE_GROUPED = /^-?[1-9]\d{0,2}\.\d{3}$/;
const SIMPLE = /^(-?\d+)([.,])(\d+)( ?%)?$/;
/** Behind a percent sign, where it can be no exponent: 0.5%¹ or 0.45% (1). */
const FOOTNOTE_MARK = /(?<=%) ?(?:[¹²³⁴-⁹]+⁾?|⁽[¹²³⁴-⁹]⁾|\(\d\)|\[\d\])$/;
const PARTS = /^(\D*?)((?:\d|(?<![\p{L}.])[.,](?=\d))(?:[\d.,' ]*\d)?)(?:e([+-]?\d{1,3}))?(\D*)$/iu;

const grammar = (group: string, mark: string): RegExp =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:([${group}' ])\\d{3})(?:\\2\\d{3})*|[1-9]\\d?(?:,\\d\\d)+,\\d{3})(?:[${mark}](\\d+))?$`,
  );
const GRAMMAR: Record<DecimalMark, RegExp> = { '.': grammar(',', '.'), ',': grammar('.', ',') };

const BESIDE = indexPhrases<string>([
  ...pairsOf({ ...UNIT_WORDS, ...BOUND_WORDS, qualifier: QUALIFIER_WORDS }),
  ...pairsOf(MULTIPLIER_WORDS),
  ...CURRENT_CURRENCIES.map((code) => [code.toLowerCase(), 'money'] as const),
  ['money', 'money'],
]);

function plainUnder(mark: DecimalMark, digits: string, sign: string, exponent: number): string | undefined {
  const [, whole, , decimals = ''] = GRAMMAR[mark].exec(digits) ?? [];
  if (whole === undefined || whole.includes(mark)) return undefined;
  return shiftDecimal(`${sign}${whole.replace(/\D/g, '')}.${decimals}`, exponent);
}

/** The unit and multiplier in the words around a number; undefined if any of them is not understood. */
function readBeside(words: string): Omit<WrittenNumber, 'under'> | undefined {
  if (/[-/≤≥]/.test(words)) return undefined;
  const spelled = words
    .replace(/%/g, ' percent ')
    .replace(/‰/g, ' permille ')
    .replace(/\p{Sc}/gu, ' money ');
  const folded = foldWords(spelled);
  if (!folded) return {};

  const { meanings, rest } = phrasesIn(folded, BESIDE);
  const bound = (['upper', 'lower'] as const).find((side) => meanings.has(side));
  for (const noUnit of ['qualifier', 'upper', 'lower']) meanings.delete(noUnit);
  const powers = [...meanings].filter((meaning) => meaning in MULTIPLIER_WORDS);
  const units = [...meanings].filter((meaning) => !powers.includes(meaning)) as NumberUnit[];
  if (rest.length > 0 || powers.length > 1 || units.length > 1) return undefined;
  return { unit: units[0], power: powers[0] ? Number(powers[0]) : undefined, bound };
}

/** Takes the minus out of the text around the digits: in front, behind, or as an accountant's brackets. */
function splitSign(before: string, after: string): { sign: string; words: string } {
  if (/^\(/.test(before) && /\)\s*%?$/.test(after)) return { sign: '-', words: `${before} ${after}` };
  if (before.includes('-')) return { sign: '-', words: `${before.replace('-', ' ')} ${after}` };
  if (/^(?: ?%)?-$/.test(after)) return { sign: '-', words: `${before} ${after.slice(0, -1)}` };
  // "1'000.-" is a round amount, not a negative one.
  return { sign: '', words: `${before} ${after.replace(/^[.,]--?/, '')}` };
}

/** The short way for what most cells hold: digits with one decimal mark, and perhaps a percent sign. */
function parseSimple(text: string): WrittenNumber | undefined {
  const [, whole, mark, decimals, percent] = SIMPLE.exec(text) ?? [];
  if (!decimals || (decimals.length === 3 && whole !== '0')) return undefined;
  const value = shiftDecimal(`${whole}.${decimals}`, 0);
  return { under: mark === '.' ? { '.': value } : { ',': value }, unit: percent ? 'percent' : undefined };
}

function parseText(text: string): WrittenNumber | undefined {
  if (text.length > LONGEST) return undefined;
  if (STANDARD.test(text) && !MAY_BE_GROUPED.test(text) && text !== '-0') {
    return { under: text.includes('.') ? { '.': text } : { '.': text, ',': text } };
  }
  const simple = parseSimple(text);
  if (simple) return simple;

  const even = text
    .replace(FOOTNOTE_MARK, '')
    .replace(/\s+/g, ' ')
    .replace(/[‐-―−﹣－]/g, '-')
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/％/g, '%');
  const [, before = '', digits, exponent = '0', after = ''] = PARTS.exec(even) ?? [];
  if (!digits || Math.abs(Number(exponent)) > LARGEST_EXPONENT) return undefined;

  const { sign, words } = splitSign(before, after);
  const beside = words === ' ' ? {} : readBeside(words);
  // In "10.000,-" the dash stands for the decimals, so the mark in front of it is the decimal mark.
  const point = after.startsWith(',-') ? undefined : plainUnder('.', digits, sign, Number(exponent));
  const comma = after.startsWith('.-') ? undefined : plainUnder(',', digits, sign, Number(exponent));
  if (!beside || (point ?? comma) === undefined) return undefined;
  // Nobody groups the digits in front of an exponent.
  if (exponent !== '0' && point && comma)
    return { under: digits.includes(',') ? { ',': comma } : { '.': point }, ...beside };
  return { under: { '.': point, ',': comma }, ...beside };
}

export function parseNumber(cell: Cell): WrittenNumber | undefined {
  if (typeof cell === 'string') return parseText(cell);
  if (cell.kind !== 'number') return undefined;
  const isTidy = !cell.percent && STANDARD.test(cell.text) && cell.text !== '-0';
  const value = isTidy ? cell.text : shiftDecimal(cell.text, cell.percent ? 2 : 0);
  const under = { '.': value, ',': value };
  if (cell.percent) return { under, unit: 'percent' };
  // A format can put a unit behind the number without changing it: 0.35 shown as 0.35%, or 18 as 18 months.
  return cell.shown?.startsWith(cell.text) ? { under, ...readBeside(cell.shown.slice(cell.text.length)) } : { under };
}

/** Whether the value depends on the decimal mark. */
export const isAmbiguous = ({ under }: WrittenNumber): boolean =>
  under['.'] !== undefined && under[','] !== undefined && under['.'] !== under[','];

/** The value if a lone mark is a decimal mark, as it is in a rate: "1,234" is 1.234. */
export function ungrouped({ under }: WrittenNumber): string {
  const [point, comma] = [under['.'], under[',']];
  if (point === undefined || comma === undefined || point === comma) return point ?? comma ?? '';
  return Math.abs(Number(point)) <= Math.abs(Number(comma)) ? point : comma;
}
