import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { writeKid } from '../pdf/kid';

export const [HELD, ACCEPTED, UNREADABLE] = ['LU9200001014', 'LU9200001022', 'LU9200001030'];

const HOLD =
  'A KID prints scenario returns after entry costs and the EPT defines them before, and this one has an entry cost of 3.00%.';
const target = { standard: 'ept', id: '02060' };

/** Another firm's rows as 0.1.0 left them, modelled on `stored`: KIDs whose scenario is held, or was accepted. */
export async function kidsOfRelease(stored) {
  const firm_id = randomUUID();
  const files = [
    await (await writeKid({ isin: HELD })).save(),
    await (await writeKid({ isin: ACCEPTED })).save(),
    '%PDF-',
  ];
  const kids = [HELD, ACCEPTED, UNREADABLE].map((isin, at) => {
    const [id, position, isHeld] = [randomUUID(), 100 + at, isin !== ACCEPTED];
    const flag = { state: 'held', rule: 'held.document', message: `"5.7%" needs confirming. ${HOLD}`, text: '5.7%' };
    const cells = isHeld
      ? { values: { '01090': '4' }, flagged: { '02060': { ...flag, value: '0.057' } } }
      : { values: { '01090': '4', '02060': '0.057' }, flagged: {} };
    const model = stored.imports.at(-1);
    const [column] = model.plan.tables[0].columns;
    const identity = { ...column, samples: [isin], fact: { page: 1, quote: isin, target: { ...target, id: '00030' } } };
    const scenario = {
      ...column,
      samples: ['5.7%'],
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
      tables: [{ sheet: null, rows: 1, columns: [identity, scenario] }],
    };
    const key = { firm_id, isin, standard: 'ept' };
    const content = { standard: 'ept', isin, ...cells };
    const origin = { table: 0, row: 1, page: 1 };
    return {
      imports: { ...model, id, firm_id, position, format: 'pdf', standard: 'ept', plan },
      import_parts: { firm_id, import_id: id, part: 0, bytes: `\\x${gzipSync(files[at]).toString('hex')}` },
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
    firm_state: [{ ...stored.firm_state[0], firm_id, fund_count: 3 }],
    imports: kids.map((it) => it.imports),
    import_parts: kids.map((it) => it.import_parts),
    funds: kids.map((it) => it.funds),
    records: kids.map((it) => it.records),
    contributions: kids.map((it) => it.contributions),
  };
}
