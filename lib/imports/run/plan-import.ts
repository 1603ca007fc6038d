import { unitBeside } from '@/lib/convert/kinds/unit-beside';
import { questionFor } from '@/lib/convert/question';
import { decideReading } from '@/lib/convert/reading';
import type { ColumnProfile, TableProfile } from '@/lib/convert/types';
import type { ColumnPlan, ImportPlan, ImportSettings, TablePlan } from '@/lib/map/plan';
import type { ColumnChoice, ColumnMapping, FileMapping } from '@/lib/map/types';
import { cut } from '@/lib/read/cut';
import { isRequestSheet } from '@/lib/read/request-sheet';
import { cellText } from '@/lib/read/source';
import { fieldNamed, nameOf } from '@/lib/standards/fields';
import { mappingsUnder } from './choices';
import type { FileProfile } from './file-profile';

const SAMPLES = 5;
const SAMPLE_LENGTH = 100;

/** A document's fact that is proven, or only kept for comparison, raises no question however unusual it is. */
const needsNoQuestion = ({ fact }: ColumnProfile['column']): boolean => Boolean(fact?.proven ?? fact?.afterEntryCost);

function planColumn(
  profile: ColumnProfile,
  table: TableProfile,
  mapping: ColumnMapping,
  choice?: ColumnChoice,
): ColumnPlan {
  const outlets = (mapping.target ? [mapping.target, ...mapping.also] : []).map((target) => ({
    target,
    reading: decideReading(profile, fieldNamed(target), {
      official: mapping.official,
      asksPercent: isRequestSheet(table.columns.map(({ column }) => column)),
      table,
      choice: needsNoQuestion(profile.column) ? { ...choice, confirmed: true } : choice,
      hint: mapping.hint,
    }),
  }));
  return {
    ...profile.column,
    mapping,
    outlets,
    samples: profile.values.slice(0, SAMPLES).map(({ cell }) => cut(cellText(cell), SAMPLE_LENGTH)),
    question: outlets.map(({ target, reading }) => questionFor(profile, fieldNamed(target), reading)).find(Boolean),
  };
}

/** Where no column holds the currency of some amounts or the zone of some times, their own column fills that field too. */
function addUnits(columns: ColumnPlan[], table: TableProfile): void {
  const mapped = new Set(columns.flatMap(({ outlets }) => outlets.map(({ target }) => target.id)));
  const taken = new Map<string, { header: string; units: string }>();
  columns.forEach((column, c) => {
    const [profile, outlet] = [table.columns[c], column.outlets[0]];
    const beside = outlet && profile && unitBeside(profile, fieldNamed(outlet.target));
    if (!beside || mapped.has(beside.field.id)) return;
    const units = beside.units.join(', ');
    const first = taken.get(beside.field.id);
    if (!first) {
      taken.set(beside.field.id, { header: column.name, units });
      column.outlets.push({ target: nameOf(beside.field), reading: beside.reading });
    } else if (first.units !== units) {
      outlet.reading.doubt = `Its column is in ${units} and "${first.header}" in ${first.units}, but both go out under one ${beside.field.label}.`;
      column.question = questionFor(profile, fieldNamed(outlet.target), outlet.reading);
    }
  });
}

/** Puts the user's choices over the matcher's mapping, and decides how each mapped column is read. */
export function planImport(
  { source, profiles, encoding }: FileProfile,
  mapped: FileMapping,
  settings: ImportSettings,
): ImportPlan {
  const chosen = new Map(settings.choices.map(({ column, choice }) => [column, choice]));
  const tables = profiles.map((table, t): TablePlan => {
    const choices = table.columns.map(({ column }) => chosen.get(column.name));
    const mappings = mappingsUnder(
      settings,
      table.columns.map(({ column }) => column),
      mapped.tables[t] ?? [],
    );
    const columns = table.columns.flatMap((profile, c) =>
      mappings[c] ? planColumn(profile, table, mappings[c], choices[c]) : [],
    );
    addUnits(columns, table);
    return { sheet: table.sheet, transposed: source.tables[t]?.transposed, rows: table.rows, columns };
  });
  const { format, document, skipped } = source;
  return { format, document, standard: mapped.standard, tables, skipped, modelNote: mapped.modelNote, encoding };
}

/** The mapping of an earlier run, if the file still reads as the same columns. */
export function keptMapping({ profiles }: FileProfile, earlier: ImportPlan): FileMapping | undefined {
  const now = profiles.map(({ columns }) => columns.map(({ column }) => column.name));
  const then = earlier.tables.map(({ columns }) => columns.map(({ name }) => name));
  if (JSON.stringify(now) !== JSON.stringify(then)) return undefined;
  const tables = earlier.tables.map(({ columns }) => columns.map(({ mapping }) => mapping));
  return { standard: earlier.standard, tables, modelNote: earlier.modelNote };
}
