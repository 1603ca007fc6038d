import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Contribution, emptyContribution } from '@/lib/record/contribution';
import { dictionaryOf, Packing, unpacked } from '@/lib/store/packing';

const IDS = ['00030', '00040', '01000', '07100', '07110', '10000', '10010'];
const text = fc.constantFrom('0.01', '0.02', '1%', '"', '');
const cells = <T>(cell: fc.Arbitrary<T>) =>
  fc.shuffledSubarray(IDS).chain((ids) => fc.tuple(...ids.map((id) => cell.map((it) => [id, it] as const))));
const flag = fc.record({
  state: fc.constant('invalid' as const),
  rule: fc.constant('invalid.length' as const),
  message: text,
  text,
});
const source = fc.record(
  { text, done: text, origin: fc.record({ table: fc.nat(1), row: fc.nat(1) }) },
  { requiredKeys: [] },
);

const row: fc.Arbitrary<Contribution> = fc
  .tuple(
    fc.constantFrom('emt' as const, 'ept' as const),
    cells(text),
    cells(flag),
    cells(source),
    fc.shuffledSubarray(IDS),
  )
  .map(([standard, values, flagged, sources, cleared]) => ({
    ...emptyContribution('row', standard, 'LU0000000009'),
    values: Object.fromEntries(values),
    flagged: Object.fromEntries(flagged),
    sources: Object.fromEntries(sources),
    cleared,
  }));

const stored = (contribution: Contribution, model: Contribution) =>
  JSON.stringify(new Packing(dictionaryOf([model])).pack(contribution));

test('a row comes back as it was packed, with its cells in their order, whatever the model', () => {
  fc.assert(
    fc.property(row, row, fc.option(fc.array(row, { maxLength: 2 }), { nil: undefined }), (model, first, further) => {
      const given = { ...first, further };
      const back = unpacked(JSON.parse(stored(given, model)), new Packing(dictionaryOf([model])));
      expect(back).toEqual(given);
      expect(Object.keys(back.values)).toEqual(Object.keys(given.values));
    }),
    { numRuns: 500 },
  );
});

test('what a row shares with the model is not stored again', () => {
  const model = emptyContribution('row', 'emt', 'LU0000000009');
  model.values = { '00030': 'Alder Global Equity', '00040': 'EUR', '07100': '0.01' };
  model.sources = { '07100': { text: '1%', done: 'percent to fraction' } };
  const other = {
    ...model,
    values: { ...model.values, '07100': '0.02' },
    sources: { '07100': { text: '2%', done: 'percent to fraction' } },
  };
  expect(stored(other, model)).not.toMatch(/Alder|EUR|07100|percent/);
});
