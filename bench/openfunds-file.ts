import { STANDARDS } from '@/lib/standards/standards';
import { emtValues, isinOf } from './emt-file';

const FIELDS = STANDARDS.openfunds.fields.filter(({ qualifiedBy }) => !qualifiedBy);
const FLAGS = FIELDS.filter(({ type }) => type === 'yes_no').slice(0, 50);
const TEXTS = FIELDS.filter(({ type, level, pattern }) => type === 'text' && !pattern && level !== 'listing').slice(
  0,
  40,
);

export const FEE = 'OFST452000';

/** Each month a tenth of the share classes change their fee. */
export const feeOf = (index: number, month: number): string => `0.00${100 + Math.floor((month + (index % 10)) / 10)}1`;

function valuesOf(index: number, month: number): Record<string, string> {
  const name = emtValues(index)['00030'] ?? '';
  return {
    ...Object.fromEntries(FLAGS.map(({ id }, n) => [id, (index + n) % 3 ? 'no' : 'yes'])),
    ...Object.fromEntries(
      TEXTS.map(({ id }, n) => [
        id,
        name
          .split(' ')
          .slice(n % 3, 3 + (n % 4))
          .join(' '),
      ]),
    ),
    OFST020000: isinOf(index),
    [FEE]: feeOf(index, month),
  };
}

/** A month's file as data vendors send it: every official column, and most of them blank. */
export function openfundsMonth(rows: number, month: number): Buffer<ArrayBuffer> {
  const lines = Array.from({ length: rows }, (_, index) => valuesOf(index, month)).map((values) =>
    FIELDS.map(({ id }) => values[id] ?? ''),
  );
  return Buffer.from([FIELDS.map(({ code }) => code), ...lines].map((cells) => `${cells.join(',')}\n`).join(''));
}
