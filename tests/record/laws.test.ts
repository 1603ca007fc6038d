import fc from 'fast-check';
import { expect, it } from 'vitest';
import { conflictsOf } from '@/lib/record/conflicts';
import { contribute, emptyShareClass, fold, recordAsOf } from '@/lib/record/fold';
import { groupOf } from '@/lib/record/groups';
import { scopesOf } from '@/lib/record/scopes';
import type { StandardId } from '@/lib/standards/types';
import { edit, folded, from, history, ISIN, pdf, row, type Sent, TODAY } from './contributions';

// The laws that need a database, about undo and about what is stored, are in tests/services/laws.test.ts.

const SEED = { seed: 20261231, numRuns: 300 };
const PAST = ['2026-01-31', '2026-04-30', '2026-07-31', '2026-10-31'];
const AHEAD = ['2027-01-31', '2027-03-31'];
const DATES = [...PAST, ...AHEAD];

const one = fc.constantFrom;
const cost = one('0.01', '0.012', '0.015', '');
const date = one(...DATES);
const some = (cells: object) =>
  fc.record(cells, { requiredKeys: [], noNullPrototype: true }) as fc.Arbitrary<Record<string, string>>;
const joined = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const sender = one('sender:A', 'sender:B');

const period = one(2024, 2025).map((year) => ({ '08090': `${year}-01-01`, '08100': `${year}-12-31` }));
const emtCells = joined(
  some({ '00030': one('Alder', 'Birch', ''), '04010': one('3', '4', ''), '01000': date }),
  some({ '07100': cost, '07110': cost, '07160': date }),
  fc.oneof(fc.constant({}), joined(period, some({ '08030': cost, '09020': cost }))),
);

/** Files of one standard, no two with the same date. */
const FILES: Record<string, (day: string) => fc.Arbitrary<Record<string, string>>> = {
  emt: (day) => joined(emtCells, fc.constant({ '00050': day })),
  ept: (day) =>
    fc.oneof(
      joined(some({ '01090': one('3', '4', ''), '02060': cost }), fc.constant({ '00001': 'V21', '00070': day })),
      joined(some({ '01090': one('5', '6'), '08170': one('5', '') }), fc.constant({ '00001': 'V21UK', '08150': day })),
    ),
  openfunds: (day) =>
    joined(some({ OFST452200: cost, OFST452190: one('yes', 'no') }), fc.constant({ OFST452220: day })),
};

/** What exports can give of a record on a day. */
function valuesOn(record, day: string) {
  const then = recordAsOf(record, day);
  const scopes = scopesOf(then).map(({ name, part }) => [name, part.values]);
  return { values: then.values, scopes, conflicts: conflictsOf(then).length };
}

it.each(Object.keys(FILES))('files of %s with different dates give the same record in any order', (standard) => {
  const files = fc
    .subarray(DATES, { minLength: 2 })
    .chain((days) => fc.tuple(...days.map((day) => fc.tuple(sender, FILES[standard](day)))))
    .map((all) => all.map(([id, cells]) => from(id, row(standard as StandardId, cells))));
  const orders = files.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(orders, ([inOrder, shuffled]) => {
      for (const day of [TODAY, ...AHEAD])
        expect(valuesOn(folded(...shuffled), day)).toEqual(valuesOn(folded(...inOrder), day));
    }),
    SEED,
  );
});

it('EPTs and a KID give the same record in any order', () => {
  const figures = { '01090': one('3', '4', ''), '03080': cost };
  const dated = (day: string) => joined(fc.record(figures), fc.constant({ '00070': day }));
  const epts = fc
    .subarray(PAST, { minLength: 1 })
    .chain((days) => fc.tuple(...days.map(dated)))
    .map((all) => all.map((cells) => row('ept', cells)));
  const kid = date.chain(dated).map((cells) => pdf('ept', cells));
  const orders = fc
    .tuple(epts, kid)
    .map((files) => files.flat())
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(orders, ([inOrder, shuffled]) => {
      for (const day of [TODAY, ...AHEAD])
        expect(valuesOn(folded(...shuffled), day)).toEqual(valuesOn(folded(...inOrder), day));
    }),
    SEED,
  );
});

const upload = fc.tuple(sender, joined(emtCells, some({ '00050': date, '00007': one('Y', 'N') })));
const anyStep: fc.Arbitrary<Sent> = fc.oneof(
  { weight: 5, arbitrary: upload.map(([id, cells]) => from(id, row('emt', cells))) },
  { weight: 1, arbitrary: upload.map(([id, cells]) => from(id, row('emt', cells), { yieldsTo: ['sender:A'] })) },
  { weight: 1, arbitrary: some({ '04010': one('5', '6'), '07100': one('0.02') }).map((cells) => pdf('emt', cells)) },
  {
    weight: 2,
    arbitrary: some({ '07100': cost, '08030': cost, '04010': one('7') }).map((cells) => edit('emt', cells)),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(cost, date).map(([value, day]) => edit('emt', { '07110': value }, { effectiveFrom: day })),
  },
);
const histories = fc
  .tuple(upload, fc.array(anyStep, { minLength: 1, maxLength: 8 }))
  .map(([[id, cells], rest]) => history(from(id, row('emt', cells)), ...rest));

it('a record that is stored as JSON after each step equals a replay of its history, as days pass', () => {
  fc.assert(
    fc.property(histories, (entries) => {
      const days = [TODAY, '2027-01-31', '2027-02-15', '2027-04-01'];
      for (const [index, { source }] of entries.entries()) source.day = days[Math.floor(index / 3)];
      let stored = emptyShareClass(ISIN);
      for (const entry of entries) {
        contribute(stored, entry);
        stored = JSON.parse(JSON.stringify(stored));
      }
      expect(stored).toEqual(fold(ISIN, entries, null));
    }),
    SEED,
  );
});

it('no upload replaces a dated value and leaves its date, unless it restates that date', () => {
  let replacements = 0;
  // A file with some of a group's columns may leave the group dated by another, later file. These have them all.
  const costs = fc.record({ '07100': cost, '07110': cost });
  const file = fc.tuple(sender, joined(costs, some({ '07160': one(...PAST), '00050': one(...PAST) })));
  fc.assert(
    fc.property(fc.array(file, { minLength: 2, maxLength: 8 }), (files) => {
      const shareClass = emptyShareClass(ISIN);
      for (const [index, entry] of history(...files.map(([id, cells]) => from(id, row('emt', cells)))).entries()) {
        entry.source.day = `2026-12-1${index}`;
        const before = { ...shareClass.records.emt?.values };
        contribute(shareClass, entry);
        const after = shareClass.records.emt?.values ?? {};
        const { values } = entry.contribution;
        for (const id of ['07100', '07110'].filter((other) => other in before && before[other] !== after[other])) {
          const dateId = groupOf('emt', id).date as string;
          if (!(dateId in before)) continue;
          replacements++;
          if (after[dateId] === before[dateId]) expect(values[dateId] ?? values['00050']).toBe(before[dateId]);
        }
      }
    }),
    SEED,
  );
  expect(replacements).toBeGreaterThan(200);
});
