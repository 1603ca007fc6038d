import { and, desc, eq, ne, sql } from 'drizzle-orm';
import { type Database, inFirm, readFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { MappingEdit, MappingEffects } from '@/lib/contract/endpoints/mappings';
import { HubError } from '@/lib/contract/error';
import { countryFault } from '@/lib/convert/kinds/country';
import type { JobRow } from '@/lib/jobs/lines';
import { savedMappingFor } from '@/lib/map/choices';
import type { ImportSettings } from '@/lib/map/plan';
import type { ColumnChoice } from '@/lib/map/types';
import { isRequestSheet } from '@/lib/read/request-sheet';
import { saveEdits } from '@/lib/share-classes/edits';
import { requestedField } from '@/lib/share-classes/views/fields';
import { isSameField, nameOf } from '@/lib/standards/fields';
import { type DataType, type FieldName, STANDARD_OF } from '@/lib/standards/types';
import { markChanged } from '@/lib/store/firm-state';
import { importJob, type OnImport, type OpenImport, queueOnImport } from './open-import';
import { effectsOf, effectsView, mustBeAsSeen, problemIn } from './remap-effects';
import { mustNotBeUndone } from './rerun';
import { reviseImport } from './revise';
import { choiceFor, findColumn, type PlacedColumn, withChoice } from './run/choices';
import { remember } from './saved-mappings';
import { findImport, type ImportRow } from './stored-import';
import { type StrandedEdit, withdrawEdits } from './stranded-edits';
import { readingChoiceFrom } from './views/mappings';

function targetNamed(dataType: DataType, name: string): FieldName {
  const field = requestedField(dataType, name);
  const fault = countryFault(field);
  if (fault) throw new HubError(422, fault);
  return nameOf(field);
}

function choiceFrom(edit: MappingEdit): ColumnChoice {
  const { data_type, mapped_field, also, confidence } = edit;
  const target = mapped_field ? targetNamed(data_type, mapped_field) : null;
  return {
    ...readingChoiceFrom(edit),
    target: mapped_field === undefined ? undefined : target,
    also: also?.map((further) => targetNamed(further.data_type, further.field)),
    confidence,
  };
}

function columnNamed({ plan }: ImportRow, name: string): PlacedColumn {
  const placed = findColumn(plan, name);
  if (!placed) throw new HubError(422, `The import has no column "${name}".`);
  return placed;
}

/** The settings with a choice about one of the import's columns. */
export const choosing = (
  row: ImportRow,
  settings: ImportSettings,
  name: string,
  choice: ColumnChoice,
): ImportSettings => withChoice(settings, columnNamed(row, name), choice);

/** Remembers for the firm what these settings say of that column. `row` is the import as it was before they applied. */
export async function rememberChoice(
  { actor, tx, row }: OpenImport,
  chosen: ImportSettings,
  name: string,
): Promise<void> {
  const { table, column } = columnNamed(row, name);
  // A column that memory mapped keeps what memory knew of it, so the new entry must hold that too.
  const { mapping } = column;
  const { target = mapping.target, ...remaining } = choiceFor(chosen, column) ?? {};
  const kept = isSameField(target, mapping.target) ? { ...mapping.hint, also: mapping.also } : {};
  const whole = {
    ...kept,
    ...Object.fromEntries(Object.entries(remaining).filter(([, value]) => value !== undefined)),
    target,
  };
  // What a PDF's structure says of a fact is no choice about headers, and how one person filled in a sheet is no habit.
  if (!column.fact?.target && !isRequestSheet(table.columns))
    await remember(
      tx,
      actor,
      savedMappingFor(table.columns, table.columns.indexOf(column), row.standard, {
        ...whole,
        sender: row.sender ?? undefined,
      }),
    );
}

async function latestWithHeader(
  tx: Database,
  firmId: string,
  { original_field, data_type }: MappingEdit,
): Promise<string | undefined> {
  const hasHeader = sql`jsonb_path_exists(${imports.plan}::jsonb, '$.tables[*].columns[*] ? (@.name == $it || @.header == $it)',
    jsonb_build_object('it', ${original_field}::text))`;
  const [latest] = await tx
    .select({ id: imports.id })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), ne(imports.status, 'undone'), hasHeader))
    .orderBy(desc(eq(imports.standard, STANDARD_OF[data_type])), desc(imports.position))
    .limit(1);
  return latest?.id;
}

export function previewRemap({ firmId }: Actor, edit: MappingEdit & { import_id: string }): Promise<MappingEffects> {
  return readFirm(firmId, async (tx) => {
    const row = await findImport(tx, firmId, edit.import_id);
    return effectsView(await effectsOf(tx, row, columnNamed(row, edit.original_field), choiceFrom(edit)));
  });
}

async function replaceEdits(open: OpenImport, from: FieldName, edits: StrandedEdit[], isMove: boolean): Promise<void> {
  const { actor, tx, row, tasks } = open;
  if (!edits[0]) return;
  await withdrawEdits(tx, row, from, edits);
  await tasks.refold([...new Set(edits.map(({ isin }) => isin))]);
  await markChanged(tx, row.firmId, false);
  const what = `${isMove ? 'Moved' : 'Dropped'} from ${edits[0].field.label}`;
  const moves = edits.flatMap(({ isin, moved }) => ('problem' in moved ? [] : { isin, edit: moved }));
  if (isMove) await saveEdits(tx, actor, moves, what);
  await logActivity(tx, actor, 'edit', { what, file: row.filename, values: edits.length });
}

export const remapJob = importJob<OnImport<{ edit: MappingEdit }>>('remap', (job) =>
  reviseImport(job, async ({ tx, row }) => {
    const { edit } = job.input;
    mustNotBeUndone({ row });
    const [placed, choice] = [columnNamed(row, edit.original_field), choiceFrom(edit)];
    const effects = await effectsOf(tx, row, placed, choice);
    mustBeAsSeen(edit, placed.column, effects);

    const from = placed.column.mapping.target;
    const edits = (edit.edits ?? 'keep') === 'keep' ? [] : effects.edits;
    const problem = edit.edits === 'move' && problemIn(edits);
    if (problem) throw new HubError(422, `The edits cannot be moved. ${problem}`);
    const settings = withChoice(row.settings, placed, choice);
    return {
      settings,
      async save(open) {
        await rememberChoice(open, settings, edit.original_field);
        if (from) await replaceEdits(open, from, edits, edit.edits === 'move');
        return row.id;
      },
    };
  }),
);

/** Gives the job that runs the import again, if there is an import with that header. */
export async function remap(actor: Actor, edit: MappingEdit): Promise<JobRow | null> {
  const { firmId } = actor;
  const choice = choiceFrom(edit);
  const id = edit.import_id ?? (await inFirm(firmId, (tx) => latestWithHeader(tx, firmId, edit)));
  if (id === undefined) {
    if (choice.target === undefined)
      throw new HubError(422, `No import has a column "${edit.original_field}". Name its mapped_field.`);
    const column = { header: edit.original_field, headerRows: [edit.original_field] };
    await inFirm(firmId, (tx) =>
      remember(tx, actor, savedMappingFor([column], 0, STANDARD_OF[edit.data_type], choice)),
    );
    return null;
  }
  return queueOnImport(actor, remapJob, { id, edit });
}
