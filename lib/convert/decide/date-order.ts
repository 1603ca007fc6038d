import { dependsOnOrder, parseDate, parseMonthDay, swappedDate, type WrittenDate } from '@/lib/read/parse/date';
import type { Cell } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { valuesIn } from '../kinds/several';
import { oncePer } from '../once';
import type { ReadingChoice } from '../types';
import {
  type ColumnProfile,
  DATE_ORDERS,
  type DateOrder,
  type Reading,
  type ReadingContext,
  type TableProfile,
} from '../types';
import { headerTexts, onlyOne } from './evidence';

const NAMES: Record<DateOrder, string> = { dmy: 'day', mdy: 'month' };
/** The letters for day in the vocabulary's languages: day, Tag, jour, giorno, päivä. */
const PATTERN_IN_HEADER: Record<DateOrder, RegExp> = {
  dmy: /(?<![a-zå][-/.]?)(?:dd|tt|jj|gg|pp)[-/. ]?(?:mm|kk)/i,
  mdy: /(?<![a-zå][-/.]?)mm[-/. ]?(?:dd|tt|jj|gg)/i,
};
/** With fewer date cells than this, it may be chance that none has a day over 12. */
const FEWEST_SWAPPED = 3;

function numericDates({ values }: ColumnProfile, parse: (cell: Cell) => WrittenDate | undefined): WrittenDate[] {
  return values
    .flatMap(({ cell }): Cell[] => (typeof cell === 'string' ? valuesIn(cell) : [cell]))
    .flatMap((cell) => parse(cell) ?? [])
    .filter(({ separator }) => separator !== undefined);
}

const datesIn = oncePer((profile: ColumnProfile) => numericDates(profile, parseDate));
const monthDaysIn = oncePer((profile: ColumnProfile) => numericDates(profile, parseMonthDay));
const datesInTable = oncePer(({ columns }: TableProfile) =>
  columns.flatMap(datesIn).filter((date) => provenBy(date).length > 0),
);

function provenBy({ under }: WrittenDate): DateOrder[] {
  const possible = DATE_ORDERS.filter((order) => under[order]);
  return possible.length === 1 ? possible : [];
}

const decided = (dateOrder: DateOrder, source: string): Reading => ({
  dateOrder,
  guessed: [],
  reason: `${source} the ${NAMES[dateOrder]} first.`,
});

/**
 * A spreadsheet that opens dates of the other order makes date cells of those that it can, the wrong way round,
 * and leaves the rest as text. So no date cell has a day over 12, and every text has.
 */
function looksSwapped({ values }: ColumnProfile, texts: WrittenDate[]): boolean {
  const cells = values.flatMap(({ cell }) => (typeof cell !== 'string' && cell.kind === 'date' ? cell.text : []));
  return (
    texts.length > 0 &&
    texts.every((date) => provenBy(date).length > 0) &&
    cells.every((text) => Number(text.slice(8, 10)) <= 12) &&
    cells.filter(swappedDate).length >= FEWEST_SWAPPED
  );
}

export function orderInHeader({ column }: ColumnProfile): DateOrder | undefined {
  const headers = headerTexts(column);
  return onlyOne(DATE_ORDERS.filter((order) => headers.some((text) => PATTERN_IN_HEADER[order].test(text))));
}

const orderIn = (choice?: ReadingChoice): DateOrder | undefined => DATE_ORDERS.find((it) => it === choice?.dateOrder);

function fromSurroundings(profile: ColumnProfile, ambiguous: WrittenDate[], { table, hint }: ReadingContext): Reading {
  const [stated, saved] = [orderInHeader(profile), orderIn(hint)];
  if (stated) return decided(stated, 'The header puts');

  const separators = new Set(ambiguous.map(({ separator }) => separator));
  const around = onlyOne(
    datesInTable(table)
      .filter(({ separator }) => separators.has(separator))
      .flatMap(provenBy),
  );
  if (around && saved && around !== saved) return { dateOrder: around, guessed: ['dateOrder'] };
  if (around) return decided(around, 'Other date columns put');
  if (saved) return decided(saved, 'The saved mapping puts');
  if (onlyOne(separators) === '.') return decided('dmy', 'Dates with points put');
  return { dateOrder: 'dmy', guessed: ['dateOrder'] };
}

/** The order for cells such as 03/04/2020, which have a reading under each. Other cells are read by their own look. */
export function decideDateOrder(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  const chosen = orderIn(context.choice);
  if (chosen) return decided(chosen, 'You chose to put');
  const dates = field.type === 'month_day' ? monthDaysIn(profile) : datesIn(profile);
  const proofs = dates.flatMap(provenBy);
  const proven = onlyOne(proofs);
  if (proven) {
    const reading = decided(proven, 'Days over 12 show that the column puts');
    return looksSwapped(profile, dates) ? { ...reading, swappedDates: true } : reading;
  }

  const ambiguous = dates.filter(dependsOnOrder);
  if (proofs.length > 0) {
    const dayFirst = proofs.filter((order) => order === 'dmy').length * 2 >= proofs.length;
    return {
      dateOrder: dayFirst ? 'dmy' : 'mdy',
      guessed: ['dateOrder'],
      reason: 'The column has dates in both orders.',
    };
  }
  return ambiguous.length === 0 ? { guessed: [] } : fromSurroundings(profile, ambiguous, context);
}
