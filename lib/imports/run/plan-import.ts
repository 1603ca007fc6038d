import { currencyBeside } from '@/lib/convert/kinds/amount-currency';
import { questionFor } from '@/lib/convert/question';
import { decideReading } from '@/lib/convert/reading';
import type { ColumnProfile, TableProfile } from '@/lib/convert/types';
import { applyChoices } from '@/lib/map/choices';
import type { ColumnPlan, ImportPlan, ImportSettings, TablePlan } from '@/lib/map/plan';
import type { ColumnChoice, ColumnMapping, FileMapping } from '@/lib/map/types';
import { cut } from '@/lib/read/cut';
import { cellText } from '@/lib/read/source';
import { fieldNamed, nameOf } from '@/lib/standards/fields';
import type { FileProfile } from './file-profile';

const SAMPLES = 5;
const SAMPLE_LENGTH = 100;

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
      table,
      choice,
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

/** Where no column holds the currency of some amounts, their own column fills that field too. */
function addCurrencies(columns: ColumnPlan[], table: TableProfile): void {
  columns.forEach(({ mapping: { target }, outlets }, c) => {
    const profile = table.columns[c];
    const beside = target && profile && currencyBeside(profile, fieldNamed(target));
    if (!beside || columns.some((other) => other.outlets.some((outlet) => outlet.target.id === beside.field.id)))
      return;
    outlets.push({ target: nameOf(beside.field), reading: beside.reading });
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
    const mappings = applyChoices(mapped.tables[t] ?? [], choices);
    const columns = table.columns.flatMap((profile, c) =>
      mappings[c] ? planColumn(profile, table, mappings[c], choices[c]) : [],
    );
    addCurrencies(columns, table);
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
