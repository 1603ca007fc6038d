import { expect, it } from 'vitest';
import { feePoints } from '@/app/(hub)/funds/[isin]/fee-points';

const entry = (value: string, date: string | null, more = {}) => ({
  value,
  date,
  state: 'ok',
  effect: 'applied',
  kind: 'row',
  at: '2026-12-15T09:00:00Z',
  ...more,
});

it("a fee's chart has late files, corrections and pending values at their dates, and no held or refused value", () => {
  const oldestFirst = [
    entry('0.015', '2026-06-30'),
    entry('0.0145', null, { kind: 'edit' }),
    entry('0.017', '2025-06-30', { effect: 'not_applied' }),
    entry('0.02', null, { effect: 'not_applied' }),
    entry('0.35', '2026-09-30', { state: 'held' }),
    entry('0.012', '2099-01-01', { effect: 'not_applied' }),
  ];
  expect(
    feePoints(oldestFirst.toReversed()).map(({ time, percent }) => [
      new Date(time).toISOString().slice(0, 10),
      percent,
    ]),
  ).toEqual([
    ['2025-06-30', 1.7],
    ['2026-06-30', 1.45],
    ['2099-01-01', 1.2],
  ]);
});
