import { dependsOnOrder, parseDate, withYearLast } from '@/lib/read/parse/date';
import { type Cell, cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { isEndDate } from '../plausible';
import type { ColumnProfile, Reading, ReadingContext } from '../types';
import { orderInHeader } from './date-order';
import { headerTexts } from './evidence';

/** The letters for year in the vocabulary's languages: year, Jahr, année, år, vuosi, rok. */
const PATTERN_IN_HEADER = /(?<!\p{L})(?:yy|jj|aa|åå|vv|rr)[-/.](?:mm|kk)[-/.](?:dd|tt|jj|gg|pp)(?!\p{L})/iu;
const DASHED_WITH_YEAR_LAST = /^\d\d?-\d\d?-\d{4}\b/;

function evidenceFor(
  profile: ColumnProfile,
  short: Cell[],
  field: Field,
  context: ReadingContext,
): Reading | undefined {
  const { choice, hint, table } = context;
  const stated = (source: string): Reading => ({
    yearFirst: 'stated',
    guessed: [],
    reason: `${source} the year first.`,
  });
  if (choice?.dateOrder) return choice.dateOrder === 'ymd' ? stated('You chose to put') : undefined;
  if (headerTexts(profile.column).some((text) => PATTERN_IN_HEADER.test(text))) return stated('The header puts');

  const tooLate = isEndDate(field) ? '9999' : String(new Date().getUTCFullYear() + 2);
  const fits = (date?: string): boolean => date !== undefined && date < tooLate;
  if (!short.every((cell) => fits(parseDate(withYearLast(cell) ?? '')?.under.dmy))) return undefined;
  if (hint?.dateOrder === 'ymd') return stated('The saved mapping puts');
  if (short.some((cell) => !Object.values(parseDate(cell)?.under ?? {}).some(fits)))
    return { yearFirst: 'likely', guessed: [], reason: 'Some dates make sense only with the year first.' };

  // Slashes and points go with the year last. Dashes are both Swedish (year first) and Dutch (year last).
  const isSettled =
    hint?.dateOrder !== undefined ||
    orderInHeader(profile) !== undefined ||
    table.columns.some(({ values }) => values.some(({ cell }) => DASHED_WITH_YEAR_LAST.test(cellText(cell))));
  if (isSettled || !short.some((cell) => cellText(cell).includes('-'))) return undefined;
  return { yearFirst: 'likely', guessed: [], reason: 'The dates make sense with the year first, and with it last.' };
}

/** The reading of a column of dates such as 15-03-16, if they may put the year first. */
export function yearFirstReading(profile: ColumnProfile, field: Field, context: ReadingContext): Reading | undefined {
  const cells = profile.values.map(({ cell }) => cell);
  const short = cells.filter(withYearLast);
  if (short.length === 0 || field.type === 'month_day') return undefined;
  const reading = evidenceFor(profile, short, field, context);
  // The year's place says nothing about a 03/04/2020 in the same column.
  const hasOtherDoubts = cells.some((cell) => !withYearLast(cell) && dependsOnOrder(parseDate(cell) ?? { under: {} }));
  return reading && hasOtherDoubts ? { ...reading, guessed: ['dateOrder'] } : reading;
}
