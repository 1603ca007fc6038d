import { describe, expect, it } from 'vitest';
import { profileFile } from '@/lib/imports/run/file-profile';
import { mapFile } from '@/lib/map/map-file';
import { STANDARDS } from '@/lib/standards/standards';
import { versionOf } from '@/lib/standards/versions';
import { mapped, OPTIONS } from './tables';

const ISINS = ['LU9000000018', 'IE9000000021'];

async function mappedRows(rows) {
  const { profiles } = await profileFile(new TextEncoder().encode(rows.map((row) => row.join(';')).join('\n')));
  const { standard, tables } = await mapFile(profiles, OPTIONS);
  return { standard, mappings: tables[0], ids: tables[0].map(({ target }) => target?.id) };
}

describe.each(['emt', 'ept'] as const)('an %s without the names of its fields', (standard) => {
  const { roles } = STANDARDS[standard];
  const { fields } = versionOf(standard);
  const ids = fields.map(({ id }) => id);
  const rows = ISINS.map((isin) =>
    fields.map(({ id, type }) => {
      if (id === roles.isin) return isin;
      if (id === roles.version.id) return roles.version.value;
      return type === 'decimal' ? '0.01' : 'Y';
    }),
  );

  it.each([
    ['as written', ids],
    ['without the noughts in front', ids.map(Number)],
  ])('is known by its numbers, %s', async (_, header) => {
    const result = await mappedRows([header, ...rows]);

    expect(result).toMatchObject({ standard, ids });
    expect(result.mappings[0].reason).toContain('number in the template');
  });

  it('is known by its version and exact width when it has no header', async () => {
    expect(await mappedRows(rows)).toMatchObject({ standard, ids });
  });

  it('is refused when it has no header and lacks a column', async () => {
    await expect(mappedRows(rows.map((row) => row.toSpliced(40, 1)))).rejects.toThrow('Add the header row');
  });
});

describe('headers that are only numbers', () => {
  const numbered = (numbers, isinAt) => numbers.map((number) => [number, number === isinAt ? 'isin' : 'none']);
  const SHARED = ['00010', '00020', '00030', '00040', '00050'];

  it('tell the template by the place of the ISIN, where both have the numbers', async () => {
    expect((await mapped(numbered(SHARED, '00010'))).standard).toBe('emt');
    expect((await mapped(numbered(SHARED, '00030'))).standard).toBe('ept');
  });

  it("are refused when they are another template's", async () => {
    await expect(mapped(numbered([...SHARED, '21001', '21011', '21021'], '20000'))).rejects.toThrow('only numbers');
  });

  it('are no template when they merely count the columns', async () => {
    const counted = Array.from({ length: 12 }, (_, at) => String(at + 1));

    expect((await mapped(numbered(counted, '10'))).standard).toBe('openfunds');
  });
});

describe('an EPT 1 code whose meaning has changed', () => {
  it.each([
    ['03060_Ongoing_costs_Portfolio_other_costs', '03070'],
    ['03095_Incidental_costs_Portfolio_performance_fees', 'carried interest'],
    ['07070_One_off_cost_Portfolio_entry_cost_RIY', 'reduction in yield'],
    ['07100_Ongoing_costs_Other_ongoing_costs_RIY', 'reduction in yield'],
  ])('%s is only offered, with the cause', async (code, warning) => {
    const { mappings } = await mapped([
      ['00030_Portfolio_Identifying_Data', 'isin'],
      ['00050_Portfolio_Name', 'name'],
      [code, 'fee'],
    ]);

    expect(mappings[2].target).toBeNull();
    expect(mappings[2].suggestions[0].target.id).toBe(code.slice(0, 5));
    expect(mappings[2].reason).toContain(warning);
  });
});
