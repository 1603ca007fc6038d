import { describe, expect, it } from 'vitest';
import { applyChoices, isSameLayout, savedMappingFor } from '@/lib/map/choices';
import { mapped, tableOf } from './tables';

const field = (id, standard = 'openfunds') => ({ standard, id });
const [ONGOING, TER, MANAGEMENT] = ['OFST452200', 'OFST452100', 'OFST452000'].map((id) => field(id));
const ISIN = ['ISIN', 'isin'];
const LIST = [ISIN, ['Name', 'name'], ['Kostenblock', 'fee'], ['TER', 'fee']];

const save = (columns, index, choice) =>
  savedMappingFor(
    tableOf(columns).columns.map(({ column }) => column),
    index,
    'openfunds',
    choice,
  );

describe('a saved mapping', () => {
  it('wins after the columns have moved, with its reading and further fields', async () => {
    const saved = [save(LIST, 2, { target: ONGOING, also: [TER], scale: 'percent', confirmed: true })];
    const { mappings } = await mapped(LIST.toReversed(), { saved });

    expect(mappings[1]).toMatchObject({ target: ONGOING, also: [TER], method: 'saved', confidence: 1 });
    expect(mappings[1].hint).toEqual({ scale: 'percent' });
    expect(mappings[0].target).toBeNull();
  });

  it('can be "no field", even under an official header', async () => {
    const columns = [ISIN, ['OFST452200', 'fee']];
    const { mappings } = await mapped(columns, { saved: [save(columns, 1, { target: null })] });

    expect(mappings[1]).toMatchObject({ target: null, method: 'saved' });
  });

  it('without a field only says how to read the column', async () => {
    const { mappings } = await mapped(LIST, { saved: [save(LIST, 3, { scale: 'bps' })] });

    expect(mappings[3]).toMatchObject({ target: TER, method: 'vocabulary', hint: { scale: 'bps' } });
  });

  it('takes its field from the column that the matcher would give it to', async () => {
    const { keys } = await mapped(LIST, { saved: [save(LIST, 2, { target: TER })] });

    expect(keys.slice(2)).toEqual(['ter_excluding_performance_fee', '-']);
  });

  it.each([
    ['Block as of 31.12.2024', 'Block as of 30.06.2025', true],
    ['Block Dec 2024', 'block March 2025*', true],
    ['Block (EUR)', 'Block (USD)', true],
    ['Kostenblock', 'Kostenblokc in %', true],
    ['Block ex-ante', 'Block ex-post', false],
    ['Block min', 'Block max', false],
    ['Block 1Y', 'Block 3Y', false],
    ['Block class A', 'Block class B', false],
    ['Block (%)', 'Block (EUR)', false],
    ['Ex-ante > Block', 'Ex-post > Block', false],
  ])('on "%s" carries over to "%s": %s', async (before, after, carries) => {
    const saved = [save([ISIN, [before, 'fee']], 1, { target: MANAGEMENT })];
    const { mappings } = await mapped([ISIN, [after, 'fee']], { saved });

    expect(mappings[1].method === 'saved').toBe(carries);
  });

  it("doesn't drift to a header that stood beside it", async () => {
    const saved = [save([ISIN, ['Block EUR', 'fee'], ['Block USD', 'fee']], 1, { target: MANAGEMENT })];

    expect((await mapped([ISIN, ['Block USD', 'fee'], ['Block CHF', 'fee']], { saved })).keys).toEqual([
      'isin',
      '-',
      '-',
    ]);
  });

  it('stays with its place among equal headers', async () => {
    const columns = [ISIN, ['Block', 'fee'], ['Block', 'fee']];
    const { keys } = await mapped(columns, { saved: [save(columns, 2, { target: ONGOING })] });

    expect(keys).toEqual(['isin', '-', 'ongoing_charges']);
  });

  it('from the same layout comes before a newer one from another', async () => {
    const elsewhere = save([['Kostenblock'], ['Valor'], ['Domizil']], 0, { target: MANAGEMENT });
    const here = save(LIST, 2, { target: ONGOING });

    expect((await mapped(LIST, { saved: [elsewhere, here] })).keys[2]).toBe('ongoing_charges');
    expect((await mapped(LIST, { saved: [elsewhere] })).keys[2]).toBe('management_fee_applied');
  });

  it('from another layout yields to values of another kind', async () => {
    const saved = [save([['Code'], ['Valor'], ['Domizil']], 0, { target: field('OFST020015') })];

    expect(
      (
        await mapped(
          [
            ['Code', 'isin'],
            ['Name', 'name'],
          ],
          { saved },
        )
      ).keys[0],
    ).toBe('isin');
  });

  it('is not used in a file of another data type', async () => {
    const saved = [save(LIST, 2, { target: ONGOING })];

    expect((await mapped(LIST, { saved, standard: 'emt' })).keys[2]).toBe('-');
  });

  it('for a column without a header needs a table of the same shape', async () => {
    const columns = [
      ['', 'isin'],
      ['', 'fee'],
      ['', 'fee'],
    ];
    const saved = [save(columns, 2, { target: ONGOING })];

    expect((await mapped(columns, { saved })).keys).toEqual(['isin', '-', 'ongoing_charges']);
    expect((await mapped([...columns, ['', 'fee']], { saved })).keys).toEqual(['isin', '-', '-', '-']);
  });
});

describe('a saved way to read dates and rates', () => {
  const DATED = [ISIN, ['Name', 'name'], ['Launch date', 'date'], ['TER', 'fee'], ['Domicile', 'country']];
  const choice = { target: field('OFST010240'), dateOrder: 'mdy' };
  const orderIn = async (columns, saved) => (await mapped(columns, { saved })).mappings[2].hint?.dateOrder;

  it('holds for the same layout, also with a further column', async () => {
    expect(await orderIn([...DATED, ['WKN', 'wkn']], [save(DATED, 2, choice)])).toBe('mdy');
  });

  it('stays behind when only the field carries over to another layout', async () => {
    const { mappings } = await mapped(DATED.with(4, ['WKN', 'wkn']), { saved: [save(DATED, 2, choice)] });

    expect(mappings[2].method).toBe('saved');
    expect(mappings[2].hint).toBeUndefined();
  });

  it("is not applied to another sender's file of the same layout, which keeps its own", async () => {
    const theirs = { ...save(DATED, 2, choice), ofOtherSender: true };

    expect(await orderIn(DATED, [theirs])).toBeUndefined();
    expect(await orderIn(DATED, [theirs, save(DATED, 2, { ...choice, dateOrder: 'dmy' })])).toBe('dmy');
  });
});

describe('a layout', () => {
  const headers = ['ISIN', 'Name', 'TER 2024', 'Currency', 'Domicile'];

  it('is the same in another order, with a new date or one more column', () => {
    expect(isSameLayout(headers, ['Domicile', 'TER 2025', 'isin', 'Name', 'Currency', 'WKN'])).toBe(true);
  });

  it('is another when several headers differ', () => {
    expect(isSameLayout(headers, ['ISIN', 'Name', 'OCF', 'Valor', 'Domicile'])).toBe(false);
  });
});

describe("a user's choice", () => {
  it('displaces the column that had the field, and leaves the input as it was', async () => {
    const { mappings } = await mapped(LIST);
    const before = structuredClone(mappings);
    const after = applyChoices(mappings, [undefined, undefined, { target: TER, confidence: 0.8 }]);

    expect(after[2]).toMatchObject({ target: TER, method: 'user', confidence: 0.8 });
    expect(after[3].target).toBeNull();
    expect(mappings).toEqual(before);
  });

  it('can swap two fields', async () => {
    const { mappings } = await mapped([ISIN, ['OCF', 'fee'], ['TER', 'fee']]);
    const after = applyChoices(mappings, [undefined, { target: TER }, { target: ONGOING }]);

    expect(after.slice(1).map(({ target }) => target)).toEqual([TER, ONGOING]);
  });

  it('keeps a header official only for its own field', async () => {
    const { mappings } = await mapped([ISIN, ['OFST452200', 'fee']]);

    expect(applyChoices(mappings, [undefined, { target: ONGOING }])[1].official).toBe(true);
    expect(applyChoices(mappings, [undefined, { target: TER }])[1].official).toBe(false);
  });

  it('about the reading alone leaves the mapping as it is', async () => {
    const { mappings } = await mapped(LIST);

    expect(applyChoices(mappings, [undefined, undefined, undefined, { scale: 'percent' }])).toEqual(mappings);
  });
});
