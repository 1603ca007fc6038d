import type { Field, Standard, StandardId } from './types';

type TableField = Omit<Field, 'standard' | 'baseId' | 'code'> & { code?: string };
type TableFacts = Pick<Standard, 'name' | 'version' | 'credit' | 'sections' | 'otherVersions' | 'productGroups'>;

/** A field table as its JSON file has it. */
export type Table = Omit<TableFacts, 'productGroups'> & Partial<TableFacts> & { fields: TableField[] };

/** Completes a table's fields. `yes` and `no` are the standard's spelling of them. */
export function fromTable(
  standard: StandardId,
  table: Table,
  [yes, no]: [string, string],
): TableFacts & { fields: Field[] } {
  const yesNoCodes = [
    { value: yes, label: 'yes' },
    { value: no, label: 'no' },
  ];
  const fields = table.fields.map((field) => ({
    ...field,
    standard,
    baseId: field.id,
    code: field.code ?? field.id,
    codes: field.type === 'yes_no' ? yesNoCodes : field.codes,
  }));
  return { productGroups: {}, ...table, fields };
}
