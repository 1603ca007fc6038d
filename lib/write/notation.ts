import type { Field } from '@/lib/standards/types';

export const DATE_FORMATS = ['YYYY-MM-DD', 'DD.MM.YYYY', 'DD/MM/YYYY', 'DD-MM-YYYY', 'MM/DD/YYYY', 'YYYYMMDD'] as const;
export type DateFormat = (typeof DATE_FORMATS)[number];

/** How a file writes numbers and dates, if not as the standards do. */
export interface Notation {
  decimalMark: '.' | ',';
  dateFormat: DateFormat;
}

export const holdsDates = ({ type }: Field): boolean => ['date', 'datetime', 'code_or_date'].includes(type);

/** A stored value in this notation. Text stays as it is, however much it looks like a number or a date. */
export function inNotation(field: Field, value: string, notation?: Notation): string {
  if (!notation) return value;
  const { decimalMark, dateFormat } = notation;
  if (holdsDates(field)) {
    return value.replace(/(\d{4})-(\d\d)-(\d\d)/g, (_, year, month, day) =>
      dateFormat.replace('YYYY', year).replace('MM', month).replace('DD', day),
    );
  }
  // In a list that commas separate, a decimal comma would make two numbers of one.
  const holdsDecimals = field.type.startsWith('decimal') && field.separator !== decimalMark;
  return holdsDecimals ? value.replace(/(?<=\d)\.(?=\d)/g, decimalMark) : value;
}
