import emt from './tables/emt-4.2.json';
import ept from './tables/ept-2.1.json';
import openfunds from './tables/openfunds-2.10.json';
import type { Field, Roles, Standard, StandardId } from './types';

type TableField = Omit<Field, 'standard' | 'baseId' | 'code'> & { code?: string };
type Table = Pick<Standard, 'name' | 'version' | 'credit' | 'sections' | 'otherVersions'> &
  Partial<Pick<Standard, 'productGroups'>> & { fields: TableField[] };

function standardFrom(id: StandardId, table: Table, yesNo: [string, string], roles: Roles): Standard {
  const yesNoCodes = [
    { value: yesNo[0], label: 'yes' },
    { value: yesNo[1], label: 'no' },
  ];
  const fields = table.fields.map(
    (field): Field => ({
      ...field,
      standard: id,
      baseId: field.id,
      code: field.code ?? field.id,
      codes: field.type === 'yes_no' ? yesNoCodes : field.codes,
    }),
  );
  return { productGroups: {}, ...table, id, fields, roles };
}

export const STANDARDS: Record<StandardId, Standard> = {
  openfunds: standardFrom('openfunds', openfunds as Table, ['yes', 'no'], {
    isin: 'OFST020000',
    names: ['OFST020060', 'OFST010020', 'OFST010110'],
    referenceDates: [],
    switches: [],
  }),
  emt: standardFrom('emt', emt as Table, ['Y', 'N'], {
    isin: '00010',
    names: ['00030'],
    referenceDates: ['00050'],
    switches: ['00006', '00007', '00008'],
    version: { id: '00001', value: 'V4.2', keep: [] },
    generatedAt: '00005',
    identifierType: '00020',
    periodSection: 'costs_ex_post',
  }),
  ept: standardFrom('ept', ept as Table, ['Y', 'N'], {
    isin: '00030',
    names: ['00050'],
    referenceDates: ['00070', '08050', '08150'],
    switches: ['00006', '00007', '00008', '00009'],
    version: { id: '00001', value: 'V21', keep: ['V21UK'] },
    generatedAt: '00005',
    identifierType: '00040',
    language: '00120',
  }),
};

/** The specification's six plain names, which are the keys of these openfunds fields. */
export const PLAIN_NAMES = ['isin', 'fund_name', 'fund_domicile', 'fund_currency', 'launch_date', 'fund_group_name'];
