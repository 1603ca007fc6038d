import {
  LONGEST_UNIVERSE_TEXT,
  MOST_UNIVERSE_ROWS,
  type UniverseColumns,
  type UniversePreview,
  type UniverseRow,
} from '@/lib/contract/endpoints/universe';
import { profileFile } from '@/lib/imports/run/file-profile';
import { preparePlan } from '@/lib/imports/run/prepare';
import { isinFault } from '@/lib/imports/run/row-reader';
import { type ColumnPlan, columnsOf, DEFAULT_SETTINGS, isinColumnOf, type TablePlan } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { type Cell, cellText, type SourceRow } from '@/lib/read/source';
import { placeOf } from '@/lib/record/place';
import { isIsin, isinShaped } from '@/lib/standards/identifiers';
import { STANDARDS } from '@/lib/standards/standards';
import { isSameRow } from './compare';
import { referenceColumn, senderColumn } from './own-headers';

/** It lacks the reference or the sender if its sheet has no column for that. */
type ListedRow = Pick<UniverseRow, 'isin'> & Partial<UniverseRow>;

export type ReadUniverse = Pick<UniversePreview, 'columns' | 'chosen' | 'problems'> & { rows: ListedRow[] };

type Role = keyof UniverseColumns;
type Places = Record<Role, number>;

const isManufacturer = ({ mapping: { target } }: ColumnPlan): boolean =>
  target !== null && target.id === STANDARDS[target.standard].sharedFacts.manufacturer;

/** Each column's index, or -1. A column that the user named stands for those with its header in the other sheets. */
function placesIn(table: TablePlan, named: UniverseColumns, all: ColumnPlan[]): Places {
  const { columns } = table;
  const place = (role: Role, found?: ColumnPlan): number => {
    if (named[role] === undefined) return found ? columns.indexOf(found) : -1;
    const own = columns.findIndex(({ name }) => name === named[role]);
    const wanted = all.find(({ name }) => name === named[role])?.header;
    return own < 0 && wanted ? columns.findIndex(({ header }) => header === wanted) : own;
  };
  const isin = place('isin', columns[isinColumnOf(table)]);
  const others = columns.filter((_, index) => index !== isin);
  return {
    isin,
    reference: place('reference', referenceColumn(others)),
    sender: place('sender', senderColumn(others) ?? others.find(isManufacturer)),
  };
}

/** A number that its format pads with zeros is the reference that the sheet shows. */
function textOf(cell: Cell): string | null {
  const isPadded = typeof cell !== 'string' && cell.kind === 'number' && /^\d+$/.test(cell.shown ?? '');
  return ((isPadded && cell.shown) || cellText(cell)).trim() || null;
}

/** The row, or why it cannot be taken. */
function readRow({ cells, fault }: SourceRow, places: Places): ListedRow | string {
  if (fault) return fault.replace(/\.$/, '');
  const text = cellText(cells[places.isin] ?? '');
  const isin = isinShaped(text);
  if (!isin || !isIsin(isin)) return isinFault(text);
  const row: ListedRow = { isin };
  for (const role of ['reference', 'sender'] as const) {
    if (places[role] < 0) continue;
    const cell = cells[places[role]] ?? '';
    if (typeof cell !== 'string' && cell.kind === 'error') return `the ${role} of ${isin} is ${cell.text}`;
    if (cellText(cell).length > LONGEST_UNIVERSE_TEXT)
      return `the ${role} of ${isin} is over ${LONGEST_UNIVERSE_TEXT} characters long`;
    row[role] = textOf(cell);
  }
  return row;
}

/** Reads a list as an upload would, for its ISINs, references and senders. Of an ISIN's rows the first counts. */
export async function readUniverse(bytes: Uint8Array, named: UniverseColumns): Promise<ReadUniverse> {
  const file = await profileFile(bytes);
  const plan = await preparePlan(file, DEFAULT_SETTINGS);
  const columns = columnsOf(plan);
  const unknown = Object.values(named).find((name) => name && !columns.some((column) => column.name === name));
  if (unknown) throw new Refusal('no_rows', `The file has no column "${unknown}".`);

  const chosen: UniverseColumns = {};
  const rows = new Map<string, ListedRow>();
  const problems = plan.skipped.map(({ sheet, reason }) => `${sheet}: ${reason}`);
  for (const [index, table] of plan.tables.entries()) {
    const places = placesIn(table, named, columns);
    for (const role of ['isin', 'reference', 'sender'] as const) chosen[role] ??= table.columns[places[role]]?.name;
    if (places.isin < 0) {
      problems.push(`${table.sheet ?? 'The table'}: No ISIN column was recognised.`);
      continue;
    }
    for await (const batch of file.source.tables[index]?.batches() ?? []) {
      for (const row of batch) {
        const report = (cause: string): number =>
          problems.push(`In ${placeOf(plan, { table: index, row: row.number, page: row.page })}: ${cause}.`);
        const read = readRow(row, places);
        if (typeof read === 'string') report(read);
        else {
          const merged = { ...read, ...rows.get(read.isin) };
          if (isSameRow(merged, { ...merged, ...read })) rows.set(read.isin, merged);
          else report(`an earlier row has ${read.isin} with another reference or sender`);
        }
      }
    }
  }
  if (rows.size > MOST_UNIVERSE_ROWS) {
    throw new Refusal(
      'over_limit',
      `A universe is limited to ${MOST_UNIVERSE_ROWS} ISINs, and this list has ${rows.size}.`,
    );
  }
  return { columns: columns.map(({ name }) => name), chosen, rows: [...rows.values()], problems };
}
