import { placeholderKind } from '@/lib/read/parse/placeholder';
import { type Cell, cellText, type SourceColumn } from '@/lib/read/source';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { BY_TYPE } from './kinds/by-type';
import { severalConverter } from './kinds/several';
import { isOwnWording } from './kinds/text';
import { unitConverter } from './kinds/unit-beside';
import { BLANK, held, IGNORE, invalid, ok, quote } from './outcome';
import { rereading } from './reread';
import type { CellConverter, Converted, HeldRule, Quotation, Reading } from './types';

const IGNORE_COMMAND = /^\[ignore\]$/i;
const MOST_REMEMBERED = 512;
const LONGEST_REMEMBERED = 120;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what neither PostgreSQL nor XML can hold.
const INVISIBLE = /[\u0000-\u0008\u000B\u000C\u000E-\u001F\u007F\u200B\u2060\uFEFF]/g;

function translator({ translations = {} }: Reading): ((text: string) => string | undefined) | undefined {
  const entries = Object.entries(translations);
  if (entries.length === 0) return undefined;
  const exact = new Map(entries);
  const loose = new Map(entries.map(([from, to]) => [from.trim().toLowerCase(), to]));
  return (text) => exact.get(text) ?? loose.get(text.toLowerCase());
}

function withinLength(field: Field, cell: Cell, result: Converted): Converted {
  const { maxLength } = field;
  if (maxLength === undefined || result.state !== 'ok' || result.value.length <= maxLength) return result;
  const length = [...result.value].length;
  return length > maxLength
    ? invalid(cell, 'invalid.length', `has ${length} characters; at most ${maxLength} are allowed.`)
    : result;
}

function cellConverter(field: Field, reading: Reading): CellConverter {
  const convert = severalConverter(field, BY_TYPE[field.type](field, reading));
  const translate = translator(reading);
  const notApplicable = STANDARDS[field.standard].exports?.marks?.notApplicable;

  return (source, structured) => {
    if (typeof source !== 'string' && source.kind === 'error') return { state: 'blank', error: source.text };
    const tidy = typeof source === 'string' ? source.replace(INVISIBLE, '').trim() : source;
    const translated = translate?.(cellText(tidy));
    const cell = translated ?? tidy;
    if (typeof cell === 'string' && IGNORE_COMMAND.test(cell)) return IGNORE;
    if (typeof cell === 'string' && cell.toUpperCase() === notApplicable)
      return { state: 'blank', notApplicable: true };
    const placeholder = typeof cell === 'string' ? placeholderKind(cell) : undefined;
    if (placeholder === 'mark') return BLANK;
    if (placeholder === 'error') return { state: 'blank', error: cellText(cell) };

    const result = withinLength(field, cell, convert(cell, structured));
    if (placeholder && result.state === 'invalid') return BLANK;
    if (result.state === 'invalid' && reading.keepsWords && typeof cell === 'string' && isOwnWording(cell))
      return ok(cell);
    const isChanged = translated !== undefined && result.state === 'ok' && result.value !== cellText(tidy);
    return isChanged ? { ...result, done: result.done ?? 'translated' } : result;
  };
}

function holding(convert: CellConverter, rule: HeldRule, cause: string): CellConverter {
  return (cell, structured) => {
    const result = convert(cell, structured);
    return result.state === 'ok'
      ? held(result.value, rule, `${quote(cell)} needs confirming. ${cause}`, result.done)
      : result;
  };
}

/** Most columns repeat a few values. One that doesn't fills its memory early, and then stops looking there. */
function remembering(convert: CellConverter, field: Field): CellConverter {
  const texts = new Map<string, Converted>();
  const typed = {
    number: new Map<string, Converted>(),
    percent: new Map<string, Converted>(),
    date: new Map<string, Converted>(),
  };
  let credit = MOST_REMEMBERED * 2;

  function memoryFor(cell: Cell): Map<string, Converted> | undefined {
    if (typeof cell === 'string') return cell.length > LONGEST_REMEMBERED ? undefined : texts;
    if (cell.kind === 'error' || cell.shown !== undefined) return undefined;
    if (cell.kind === 'date') return typed.date;
    return cell.percent ? typed.percent : typed.number;
  }

  function lookUp(cell: Cell, structured?: Quotation): Converted {
    const memory = credit < 0 ? undefined : memoryFor(cell);
    if (!memory) return convert(cell, structured);
    const known = memory.get(cellText(cell));
    credit += known ? 1 : -1;
    if (known) return known;
    const result = convert(cell, structured);
    if (memory.size < MOST_REMEMBERED) memory.set(cellText(cell), result);
    return result;
  }

  let [lastCell, lastResult]: [Cell, Converted] = ['', BLANK];

  return (cell, structured) => {
    if (cell === '') return BLANK;
    if (structured && field.structuredUnit) return convert(cell, structured);
    if (cell !== lastCell) {
      lastResult = lookUp(cell, structured);
      lastCell = cell;
    }
    return lastResult;
  };
}

/** The converter of one column's cells. Equal cells may share one result, so treat results as read-only. */
export function createConverter(field: Field, reading: Reading, column?: SourceColumn): CellConverter {
  const { heldAs, unconfirmed, besideAmount } = reading;
  if (besideAmount) return unitConverter(field, besideAmount);
  const plain = cellConverter(field, reading);
  const convert = heldAs ? rereading(plain, unconfirmed ? cellConverter(field, unconfirmed) : plain, heldAs) : plain;
  const cause = reading.confirmed ? undefined : (column?.fact?.hold ?? reading.doubt);
  const rule = column?.fact?.hold ? 'held.document' : 'held.implausible';
  return remembering(cause ? holding(convert, rule, cause) : convert, field);
}
