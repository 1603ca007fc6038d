import { ownField, ROW_ISIN, sourceOf } from '@/lib/exports/layouts/columns';
import { PLACES, shifted } from '@/lib/exports/layouts/rows';
import { type LayoutPlan, writeLayout } from '@/lib/exports/layouts/write-layout';
import { groupOf } from '@/lib/record/groups';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { FieldName, StandardId } from '@/lib/standards/types';
import type { FileRows, See } from './file-rows';

export type LayoutForm = Omit<LayoutPlan, 'isins'>;

const cellOf = ({ standard, id }: FieldName): string => `${standard} ${id}`;

const labelOf = (own: string): string =>
  own === ROW_ISIN ? 'ISIN' : own.replace(/^./, (first) => first.toUpperCase()).replace('_', ' ');

/** Its cells are kept by field and in the standard's unit, so that they still compare after the layout has changed. */
export function layoutFileRows(form: LayoutForm): FileRows {
  const sources = form.layout.columns.map(sourceOf);
  const fields = sources.filter((source) => typeof source !== 'string');
  const places = PLACES[form.layout.rates];

  function byField(row: Values): Values {
    const cells: Values = { [ROW_ISIN]: row[ROW_ISIN] as string };
    for (const [index, source] of sources.entries()) {
      const value = row[index];
      if (value && typeof source === 'string') cells[source] = value;
      else if (value && typeof source !== 'string') cells[cellOf(source)] = shifted(source, value, -places);
    }
    return cells;
  }
  const asKept =
    (see: See): See =>
    (rows) =>
      see(rows.map(byField));
  const scopeCells = fields.filter(({ standard, id }) => {
    const { rowScope } = STANDARDS[standard].dating;
    return rowScope && [...rowScope.namedBy, rowScope.distinguishedBy].includes(id);
  });
  const nameOf = (row: Values): string => scopeCells.flatMap((field) => row[cellOf(field)] ?? []).join(' ');

  return {
    read: (store, { isins }, see) => writeLayout(store, { ...form, isins, format: 'csv' }, () => {}, asKept(see)),
    write: (store, { isins }, write, see) => writeLayout(store, { ...form, isins }, write, asKept(see)),
    isinOf: (row) => row[ROW_ISIN] as string,
    nameOf,
    field(cell) {
      const [standard, id] = cell.split(' ');
      return id ? fieldOf(standard as StandardId, id) : ownField(cell, labelOf(cell));
    },
    isCorrected(cell, before, after) {
      const field = fields.find((other) => cellOf(other) === cell);
      if (!field || !before[cell] || nameOf(before) !== nameOf(after)) return false;
      const { date } = groupOf(field.standard, field.id);
      // Without the value's date, the file doesn't show whether a new value is a correction or a change.
      const dateCell = date && cellOf({ standard: field.standard, id: date });
      return !dateCell || (dateCell in before && before[dateCell] === after[dateCell]);
    },
  };
}
