import { utils } from 'xlsx';

// The formulas that conditional formats are commonly made of: comparisons of cells, texts and numbers, and a few
// functions. A workbook stores no result for them.

/** Blank is the empty string. Null is an error, such as that of a search which finds nothing. */
export type Value = string | number | boolean | null;

/** The value of a referenced cell. A part with a dollar sign is fixed, and the others move with the formatted cell. */
export type CellValues = (reference: { row: number; column: number; fixedRow: boolean; fixedColumn: boolean }) => Value;
export type Formula = (cells: CellValues) => Value;

const TOKEN = /"(?:[^"]|"")*"|<[>=]|>=|[\w$.]+\(?|\S/g;
const REFERENCE = /^(\$?)([A-Z]{1,3})(\$?)(\d+)$/;
const MOST_TOKENS = 200;
const DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;

const COMPARISONS = new Map<string | undefined, (order: number) => boolean>([
  ['=', (order) => order === 0],
  ['<>', (order) => order !== 0],
  ['<', (order) => order < 0],
  ['<=', (order) => order <= 0],
  ['>', (order) => order > 0],
  ['>=', (order) => order >= 0],
]);

const small = (value: Value): string => String(value).toLowerCase();

const FUNCTIONS = new Map<string, (...values: Value[]) => Value>([
  ['AND(', (...values) => values.every(Boolean)],
  ['OR(', (...values) => values.some(Boolean)],
  ['NOT(', (value) => !value],
  ['ISBLANK(', (value) => value === ''],
  ['ISERROR(', (value) => value === null],
  ['ISNUMBER(', (value) => typeof value === 'number'],
  ['LEN(', (text) => String(text).length],
  ['TRIM(', (text) => String(text).trim()],
  ['LOWER(', small],
  ['UPPER(', (text) => String(text).toUpperCase()],
  ['LEFT(', (text, count = 1) => String(text).slice(0, Number(count))],
  ['RIGHT(', (text, count = 1) => String(text).slice(-Number(count))],
  ['SEARCH(', (part, text) => small(text).indexOf(small(part)) + 1 || null],
  ['TODAY(', () => Math.floor(Date.now() / DAY) + SERIAL_OF_1970],
]);

/** As in Excel: numbers come before texts, case is ignored, and a blank is zero beside a number. */
function orderOf(a: Value, b: Value): number {
  const [left, right] = [a === '' && typeof b !== 'string' ? 0 : a, b === '' && typeof a !== 'string' ? 0 : b];
  if (typeof left === 'string' && typeof right === 'string') return small(left).localeCompare(small(right));
  if (typeof left === 'string' || typeof right === 'string') return typeof left === 'string' ? 1 : -1;
  return Number(left) - Number(right);
}

function operandOf(token: string): Formula | undefined {
  const [, fixedColumn, letters, fixedRow, row] = REFERENCE.exec(token) ?? [];
  if (letters) {
    const place = { row: Number(row), column: utils.decode_col(letters) };
    const reference = { ...place, fixedRow: fixedRow === '$', fixedColumn: fixedColumn === '$' };
    return (cells) => cells(reference);
  }
  // A text with a wildcard would need a search of another kind.
  if (/^"[^*?]*"$/.test(token)) return () => token.slice(1, -1).replaceAll('""', '"');
  if (/^\d+(?:\.\d+)?$/.test(token)) return () => Number(token);
  return token === 'TRUE' || token === 'FALSE' ? () => token === 'TRUE' : undefined;
}

/** Nothing if the formula has anything else in it, such as a sum, a name or another sheet. */
export function parseFormula(text: string): Formula | undefined {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  function term(): Formula | undefined {
    const token = tokens.shift() ?? '';
    const call = token === '(' ? (value: Value): Value => value : FUNCTIONS.get(token);
    if (!call) return operandOf(token);
    const parts: Formula[] = [];
    while (!takes(')')) {
      const part = parts.length === 0 || takes(',') ? comparison() : undefined;
      if (!part) return undefined;
      parts.push(part);
    }
    return (cells) => {
      const values = parts.map((part) => part(cells));
      return values.includes(null) && !token.startsWith('IS') ? null : call(...values);
    };
  }

  function comparison(): Formula | undefined {
    const left = term();
    const holds = COMPARISONS.get(tokens[0]);
    if (!left || !holds) return left;
    tokens.shift();
    const right = term();
    if (!right) return undefined;
    return (cells) => {
      const [a, b] = [left(cells), right(cells)];
      return a === null || b === null ? null : holds(orderOf(a, b));
    };
  }

  const formula = tokens.length <= MOST_TOKENS ? comparison() : undefined;
  return tokens.length === 0 ? formula : undefined;
}
