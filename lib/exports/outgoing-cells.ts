import type { RecordRow } from '@/lib/record/rows';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { versionOf } from '@/lib/standards/versions';
import { breaksPipeRow } from '@/lib/write/csv';
import { DELIMITERS } from '@/lib/write/types';
import { switchedOffIds } from './switched-off';
import type { ExportContents, ExportForm } from './types';

export type CellCounts = Pick<ExportContents, 'withheld' | 'switchedOff' | 'flattened'>;

/** Turns a record's row, in place, into the cells that may go out, and counts the rest. A cleared cell is ''. */
export function outgoingCells(form: ExportForm, counts: CellCounts): (row: RecordRow) => Values {
  const { standard } = form;
  const { marks, producer } = STANDARDS[standard].exports ?? {};
  const isPipeFile = form.format === 'csv' && DELIMITERS[form.delimiter] === '|';
  const unused = [...versionOf(standard, form.version).lacks, ...Object.values((form.producer && producer) ?? {})];
  const isPrivate = (id: string): boolean => STANDARDS[standard].privateId?.test(id) === true;

  return ({ values, flagged, blanks = {} }) => {
    const drop = (id: string): void => {
      if (id in values) delete values[id];
      if (id in flagged) delete flagged[id];
    };
    const withhold = (id: string): void => {
      counts.withheld++;
      if (marks) values[id] = marks.ignore;
      else if (id in values) delete values[id];
    };

    if (marks) {
      for (const id in blanks) values[id] ??= blanks[id] === 'not_applicable' ? marks.notApplicable : '';
    }
    unused.forEach(drop);
    if (!form.private_columns && STANDARDS[standard].privateId)
      [...Object.keys(values), ...Object.keys(flagged)].filter(isPrivate).forEach(drop);
    for (const id of switchedOffIds(standard, values)) {
      if (id in values) counts.switchedOff++;
      drop(id);
    }
    Object.keys(flagged).forEach(withhold);
    if (!isPipeFile) return values;
    for (const id in values) {
      const value = values[id] as string;
      if (!breaksPipeRow(value)) continue;
      // With spaces for its pipes, a list would arrive as one wrong value.
      if (fieldOf(standard, id).separator === '|' && value.includes('|')) withhold(id);
      else counts.flattened++;
    }
    return values;
  };
}
