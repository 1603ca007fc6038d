import { cut } from '@/lib/read/cut';
import { keyedBy } from '@/lib/standards/registry';

export const DATA_TYPE_NAMES = keyedBy('dataType', ({ dataName }) => dataName);
export const STANDARD_NAMES = keyedBy('id', ({ exportName }) => exportName);

/** How many items a list shows before its "more" line. */
export const LISTED = 5;

const CELL_LENGTH = 50;

/** One fixed locale, so that the server and the browser render the same text. */
export const figure = (count: number): string => count.toLocaleString('en-GB');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export function fileSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  if (bytes < 1024 ** 2) return `${Math.round(bytes / 1024)} KB`;
  return `${Number((bytes / 1024 ** 2).toFixed(1))} MB`;
}

/** A text as long as a table's cell shows it. */
export const inCell = (text: string): string => cut(text, CELL_LENGTH);

export const mentions = (search: string, ...texts: (string | null | undefined)[]): boolean => {
  const whole = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => whole.includes(word));
};

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** In the browser's time zone. */
export const moment = (iso: string): string => MOMENT.format(new Date(iso));
