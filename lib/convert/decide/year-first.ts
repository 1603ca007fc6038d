import { parseDate, withYearLast } from '@/lib/read/parse/date';
import type { Field } from '@/lib/standards/types';
import { isEndDate } from '../plausible';
import type { ColumnProfile, Reading, ReadingContext } from '../types';
import { headerTexts } from './evidence';

/** The letters for year in the vocabulary's languages: year, Jahr, année, år, vuosi. */
const PATTERN_IN_HEADER = /(?<!\p{L})(?:yy|jj|aa|åå|vv)[-/.](?:mm|kk)[-/.](?:dd|tt|jj|gg|pp)(?!\p{L})/iu;

/** The reading of a column of dates such as 15-03-16, if its header or its values put the year first. */
export function yearFirstReading(
  profile: ColumnProfile,
  field: Field,
  { choice }: ReadingContext,
): Reading | undefined {
  const short = profile.values.flatMap(({ cell }) => (withYearLast(cell) ? cell : []));
  if (choice?.dateOrder || short.length === 0 || field.type === 'month_day') return undefined;
  if (headerTexts(profile.column).some((text) => PATTERN_IN_HEADER.test(text)))
    return { yearFirst: 'stated', guessed: [], reason: 'The header puts the year first.' };

  const tooLate = isEndDate(field) ? '9999' : String(new Date().getUTCFullYear() + 2);
  const fits = (date?: string): boolean => date !== undefined && date < tooLate;
  const isLikely =
    short.every((cell) => fits(parseDate(withYearLast(cell) ?? '')?.under.dmy)) &&
    short.some((cell) => !Object.values(parseDate(cell)?.under ?? {}).some(fits));
  return isLikely
    ? { yearFirst: 'likely', guessed: [], reason: 'Some dates make sense only with the year first.' }
    : undefined;
}
