import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { updateField } from '@/lib/contract/endpoints/coverage';
import { undoImport } from '@/lib/contract/endpoints/imports';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { fieldOf } from '@/lib/standards/fields';
import { useDatabase } from '../support/database';
import { A, B, formOf, hubFirm } from './firm';
import { type Cells, type NaiveEvent, naiveRecord } from './naive-fold';

useDatabase();

const COSTS = ['0.01', '0.012'];
const FIELDS = {
  date: { id: '00050', values: ['2026-06-30', '2026-09-30'] },
  ongoing: { id: '07100', values: COSTS },
  exPostSwitch: { id: '00008', values: ['Y', 'N'] },
  exPostCost: { id: '08030', values: COSTS },
  exPostTransaction: { id: '08070', values: COSTS },
  periodEnd: { id: '08100', values: ['2024-12-31', '2025-12-31'] },
  producer: { id: '00002', values: ['Brook', 'Weir'] },
  guarantor: { id: '00080', values: ['Brook', 'Weir'] },
};
type Name = keyof typeof FIELDS;
const NAMES = Object.keys(FIELDS) as Name[];
const COLUMNS = NAMES.slice(0, 6);
const fieldFor = (name: string) => fieldOf('emt', FIELDS[name].id);

const cell = (name: Name, ...others: string[]) => fc.constantFrom(...FIELDS[name].values, ...others);
const cells = fc.record({
  ...Object.fromEntries(COLUMNS.map((name) => [name, cell(name, '', '[IGNORE]')])),
  extra: cell('producer', ''),
});
const isin = fc.constantFrom(A, B);
const upload = fc.record({
  do: fc.constant('import'),
  official: fc.boolean(),
  rows: fc.dictionary(isin, cells, { minKeys: 1 }),
});
const step = fc.oneof(
  { weight: 4, arbitrary: upload },
  {
    weight: 4,
    arbitrary: fc
      .constantFrom(...NAMES)
      .chain((field) =>
        fc.record({ do: fc.constant('edit'), isin, field: fc.constant(field), value: cell(field, '') }),
      ),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      do: fc.constant('remap'),
      which: fc.nat(),
      to: fc.constantFrom('producer', 'guarantor', null),
    }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constantFrom('undo', 'run again'), which: fc.nat() }) },
);

/** Under official headers the numbers are fractions; under the fields' keys each carries its % sign. */
function csvOf(rows: Record<string, Cells>, official: boolean) {
  const header = [fieldOf('emt', '00010'), ...COLUMNS.map(fieldFor)].map((field) =>
    official ? field.code : field.key,
  );
  const text = (value: string) => (official ? value : ({ '0.01': '1%', '0.012': '1.2%' }[value] ?? value));
  const lines = Object.entries(rows).map(([key, row]) => [key, ...COLUMNS.map((name) => text(row[name])), row.extra]);
  return [[...header, official ? 'xq7' : 'zulu'], ...lines].map((line) => line.join(',')).join('\n');
}

async function play(steps) {
  const firm = await hubFirm();
  let events: NaiveEvent[] = [];
  const imports: { id: string; event: NaiveEvent & { kind: 'import' } }[] = [];
  const remembered = new Map<boolean, string | null>();

  for (const action of steps) {
    const chosen = imports[action.which % imports.length];
    if (action.do === 'import') {
      const { official, rows } = action;
      const answer = await firm.call(uploadFiles, {
        params: { dataType: 'emt_data' },
        body: formOf({ 'emt.csv': csvOf(rows, official) }),
      });
      const event = { kind: 'import' as const, official, rows, extraGoesTo: remembered.get(official) ?? null };
      imports.push({ id: answer.file_results[0].import_id, event });
      events.push(event);
    } else if (action.do === 'edit') {
      const known = naiveRecord(events, action.isin);
      const body = { data_type: 'emt_data', isin: action.isin, field: fieldFor(action.field).key, value: action.value };
      expect((await firm.attempt(updateField, { body })).status).toBe(known ? 200 : 404);
      if (known) events.push({ kind: 'edit', ...action, sourceThen: known.source[action.field] ?? '' });
    } else if (action.do !== 'remap') {
      chosen.event.undone = action.do === 'undo';
      await firm.onImport(chosen.event.undone ? undoImport : rerunImport, chosen.id);
      events = events.filter((event) => event.kind === 'import' || naiveRecord(events, event.isin));
    } else if (!chosen.event.undone) {
      const { official } = chosen.event;
      const mapped_field = action.to && fieldFor(action.to).code;
      await firm.call(updateMapping, {
        body: { data_type: 'emt_data', import_id: chosen.id, original_field: official ? 'xq7' : 'zulu', mapped_field },
      });
      chosen.event.extraGoesTo = action.to;
      remembered.set(official, action.to);
    }

    const expected = [B, A].flatMap((key) => {
      const record = naiveRecord(events, key)?.shown;
      if (!record) return [];
      const exPostSwitch =
        record.exPostSwitch || (record.exPostCost || record.exPostTransaction || record.periodEnd ? 'Y' : 'N');
      return {
        [fieldOf('emt', '00010').code]: key,
        ...Object.fromEntries(NAMES.map((name) => [fieldFor(name).code, { ...record, exPostSwitch }[name] ?? ''])),
      };
    });
    expect(await firm.exported('emt')).toMatchObject(expected);
  }
}

it('after any imports, edits, re-mappings and undos, the export is what a naive model of the fold says', async () => {
  const sequences = fc
    .tuple(upload, fc.array(step, { minLength: 8, maxLength: 14 }))
    .map(([first, rest]) => [first, ...rest]);
  await fc.assert(fc.asyncProperty(sequences, play), { seed: 20261225, numRuns: 40 });
}, 600_000);
