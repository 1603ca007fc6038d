import { randomUUID } from 'node:crypto';

export const [HELD, ACCEPTED] = ['LU9200001014', 'LU9200001022'];

const HOLD =
  'A KID prints scenario returns after entry costs and the EPT defines them before, and this one has an entry cost of 3.00%.';
const target = { standard: 'ept', id: '02060' };

/** Another firm's rows as 0.1.0 left them, modelled on `stored`: a KID whose scenario is held, and one where it was accepted. */
export function kidsOfRelease(stored) {
  const firm_id = randomUUID();
  const kids = [HELD, ACCEPTED].map((isin, at) => {
    const [id, position, isHeld] = [randomUUID(), 100 + at, isin === HELD];
    const flag = { state: 'held', rule: 'held.document', message: `"5.7%" needs confirming. ${HOLD}`, text: '5.7%' };
    const cells = isHeld
      ? { values: { '01090': '4' }, flagged: { '02060': { ...flag, value: '0.057' } } }
      : { values: { '01090': '4', '02060': '0.057' }, flagged: {} };
    const model = stored.imports.at(-1);
    const [column] = model.plan.tables[0].columns;
    const scenario = {
      ...column,
      fact: { page: 2, quote: 'Moderate: 5.7%', target, hold: HOLD },
      mapping: { ...column.mapping, target },
      outlets: [{ target, reading: { guessed: [], confirmed: !isHeld } }],
      question: isHeld ? { text: 'Is this what the document means?', answers: [], examples: ['5.7%'] } : undefined,
    };
    const plan = {
      ...model.plan,
      format: 'pdf',
      document: 'KID',
      standard: 'ept',
      tables: [{ sheet: null, rows: 1, columns: [scenario] }],
    };
    const key = { firm_id, isin, standard: 'ept' };
    const content = { standard: 'ept', isin, ...cells };
    const origin = { table: 0, row: 1, page: 1 };
    return {
      imports: { ...model, id, firm_id, position, format: 'pdf', standard: 'ept', plan },
      funds: { ...stored.funds[0], firm_id, isin },
      records: {
        ...stored.records[0],
        ...key,
        record: { ...content, printed: {}, fromDocument: ['01090', '02060'], edited: {} },
      },
      contributions: {
        ...stored.contributions.at(-1),
        ...key,
        position,
        import_id: id,
        contribution: { ...content, kind: 'document', document: 'KID', cleared: [], sources: {}, findings: [], origin },
        changes: null,
      },
    };
  });
  return {
    firms: [{ ...stored.firms[0], id: firm_id }],
    firm_state: [{ ...stored.firm_state[0], firm_id, fund_count: 2 }],
    imports: kids.map((it) => it.imports),
    funds: kids.map((it) => it.funds),
    records: kids.map((it) => it.records),
    contributions: kids.map((it) => it.contributions),
  };
}
