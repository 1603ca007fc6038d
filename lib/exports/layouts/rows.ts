import { isRate } from '@/lib/check/wording';
import type { LeftOut } from '@/lib/contract/endpoints/exports';
import type { LayoutDefinition, LayoutOptions, OwnSource } from '@/lib/contract/endpoints/layouts';
import type { UniverseRow } from '@/lib/contract/endpoints/universe';
import { shiftDecimal } from '@/lib/read/parse/decimal';
import { displayName, shareClassAsOf } from '@/lib/record/fold';
import type { RecordRow } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import type { Values } from '@/lib/standards/conditions';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';
import { breaksPipeRow } from '@/lib/write/csv';
import { exportRowsOf } from '../export-rows';
import { notReady, withoutData, withoutRows } from '../left-out';
import type { CellCounts } from '../outgoing-cells';
import { switchedOffIds } from '../switched-off';
import { ROW_ISIN, sourceOf, standardsOf } from './columns';

export interface RowChoice extends Pick<LayoutOptions, 'scope' | 'as_of' | 'period' | 'listings'> {
  isPipeFile?: boolean;
}

/** What one line of the file reads in each standard: one row, or one for each language. */
type Line = Partial<Record<StandardId, RecordRow[]>>;

export const PLACES = { fraction: 0, percent: 2, basis_points: 4 };
const WITHHELD = Symbol('withheld');
const SWITCHED_OFF = Symbol('switched off');

/** Moves the decimal point of a rate, or of each in a list. Any other value stays as it is. */
export function shifted({ unit, separator }: Field, value: string, places: number): string {
  if (unit !== 'fraction' || places === 0) return value;
  return (separator ? value.split(separator) : [value]).map((part) => shiftDecimal(part, places)).join(separator);
}

/** A share class's rows in one standard, by line: each period or listing has its own, and languages share one. */
function linesIn(shareClass: ShareClass, standard: StandardId, choice: RowChoice): RecordRow[][] | LeftOut {
  if (!shareClass.records[standard]) return withoutData(shareClass.isin, standard);
  const { language, periodSection } = STANDARDS[standard].roles;
  const day = choice.as_of ?? todayUtc();
  const form = { standard, listings: choice.listings, period: periodSection ? choice.period : null };
  const blocked = choice.scope === 'ready' ? notReady(shareClass, form, day) : undefined;
  const rows = exportRowsOf(shareClass, form, day);
  if (rows.length === 0) return withoutRows(shareClass, form, day);
  return blocked ?? (language ? [rows] : rows.map((row) => [row]));
}

function valueFor(field: Field, all: RecordRow[], places: number): string | typeof WITHHELD | typeof SWITCHED_OFF {
  const isByRow = STANDARDS[field.standard].roles.language !== undefined;
  const rows = isByRow && field.qualifier ? all.filter(({ language }) => language === field.qualifier) : all;
  const id = isByRow ? field.baseId : field.id;
  const values = rows[0]?.values ?? {};
  const value = values[id];
  // Where the languages differ, the column has to name one.
  if (rows.some((row) => id in row.flagged || row.values[id] !== value)) return WITHHELD;
  if (value === undefined) return '';
  if (switchedOffIds(field.standard, values).includes(id)) return SWITCHED_OFF;
  // A structured security's cost may be an amount, which would pass for a rate in this column.
  if (field.unit === 'fraction' && !isRate(field, values)) return WITHHELD;
  return shifted(field, value, places);
}

/** Makes a share class's rows in a layout, or says why it has none. It uses up the records, and counts what stays out. */
export function layoutRows(
  layout: LayoutDefinition,
  choice: RowChoice,
  counts: CellCounts,
): (shareClass: ShareClass, listed?: UniverseRow) => Values[] | LeftOut {
  const sources = layout.columns.map(sourceOf);
  const standards = standardsOf(layout);

  function cellOf(field: Field, line: Line): string {
    const value = valueFor(field, line[field.standard] ?? [], PLACES[layout.rates]);
    if (typeof value !== 'string') counts[value === WITHHELD ? 'withheld' : 'switchedOff']++;
    // With spaces for its pipes, a list would arrive as one wrong value.
    else if (choice.isPipeFile && field.separator === '|' && value.includes('|')) counts.withheld++;
    else return value;
    return '';
  }

  return (shareClass, listed) => {
    const own: Record<OwnSource, string | null | undefined> = {
      isin: shareClass.isin,
      name: displayName(shareClassAsOf(shareClass, choice.as_of ?? todayUtc())),
      reference: listed?.reference,
      sender: listed?.sender,
      closed_from: shareClass.closedFrom,
      nothing: null,
    };
    const reasons: LeftOut[] = [];
    let lines: Line[] = [{}];
    for (const standard of standards) {
      const found = linesIn(shareClass, standard, choice);
      if (Array.isArray(found)) lines = lines.flatMap((line) => found.map((rows) => ({ ...line, [standard]: rows })));
      // A layout that shows the closing date is how a system learns of a closure, so the row stays.
      else if (found.cause !== 'closed' || !sources.includes('closed_from')) reasons.push(found);
    }
    const isEmpty = reasons.length === standards.length;
    const reason = reasons.find(({ cause }) => cause !== 'no_data') ?? reasons[0];
    if (reason && (choice.scope === 'ready' || (choice.scope === 'with_data' && isEmpty))) return reason;

    return lines.map((line) => {
      const cells = sources.map((source) => (typeof source === 'string' ? (own[source] ?? '') : cellOf(source, line)));
      if (choice.isPipeFile) counts.flattened += cells.filter(breaksPipeRow).length;
      return { ...Object.fromEntries(cells.entries()), [ROW_ISIN]: shareClass.isin };
    });
  };
}
