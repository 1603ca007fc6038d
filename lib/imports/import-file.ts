import { randomUUID } from 'node:crypto';
import { type Database, inFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { RunningJob } from '@/lib/jobs/kind';
import type { LeasedWorker } from '@/lib/jobs/with-worker';
import { hasIsinColumn, type ImportPlan, type ImportSettings, layoutOf } from '@/lib/map/plan';
import { noCounts } from '@/lib/record/import-counts';
import { placesOf } from '@/lib/record/place';
import { settings as serverSettings } from '@/lib/runtime/settings';
import { nextPosition } from '@/lib/store/database-store';
import { markChanged } from '@/lib/store/firm-state';
import { addSenders } from '@/lib/store/senders';
import { makeChange } from '@/lib/store/staged-change';
import { rememberedEncodings } from './remembered-encodings';
import type { EncodingSources } from './run/encoding';
import type { ImportOutcome } from './run/run-import';
import { savedMappingsFor } from './saved-mappings';
import { expectedIsins, removedIsins, sourceOf } from './sources';
import { auditStamp, type ImportRow } from './stored-import';
import type { ImportTasks, PlanSources } from './tasks';
import { NO_AUDIT } from './views/import';

export interface NewImport {
  uploadId: string;
  filename: string;
  bytes: Uint8Array;
  sender: string | null;
  settings: ImportSettings;
}

type RunColumns = Pick<
  ImportRow,
  'status' | 'standard' | 'plan' | 'counts' | 'rejected' | 'audit' | 'qualityScore' | 'places' | 'dictionary'
>;

/** What a run leaves on its import. Without an outcome, the file still lacks its ISIN column. */
export function runColumns(plan: ImportPlan, outcome?: ImportOutcome): RunColumns {
  const rows = plan.tables.reduce((sum, table) => sum + table.rows, 0);
  const { counts, rejected, audit } = outcome ?? { counts: noCounts(rows), rejected: [], audit: NO_AUDIT };
  const status = outcome ? 'applied' : 'needs_isin';
  return {
    status,
    standard: plan.standard,
    plan,
    counts,
    rejected,
    audit,
    qualityScore: audit.scores.overall,
    places: placesOf(plan),
    dictionary: outcome?.dictionary ?? null,
  };
}

/** Each row counts as this many cells more, for the rest of its record. */
const CELLS_OF_A_ROW = 100;
/** About half a second of work. */
const MANY_CELLS = 100_000;

export const isLargeFile = ({ tables }: ImportPlan): boolean =>
  tables.reduce((cells, { rows, columns }) => cells + rows * (columns.length + CELLS_OF_A_ROW), 0) > MANY_CELLS;

/** A file that has been read and mapped, and is open in the worker. */
export interface OpenFile extends Omit<NewImport, 'bytes'> {
  size: number;
  plan: ImportPlan;
}

/** What the firm's users have chosen for earlier files. */
export type Choices = Pick<PlanSources, 'saved'> & Pick<EncodingSources, 'remembered'>;

export const choicesFor = (firmId: string, sender: string | null): Promise<Choices> =>
  inFirm(firmId, async (tx) => ({
    saved: await savedMappingsFor(tx, firmId, sender),
    remembered: await rememberedEncodings(tx, firmId, sender),
  }));

/** Throws a `Refusal` if the file cannot be taken. */
export async function openFile(
  tasks: ImportTasks,
  { bytes, ...file }: NewImport,
  { saved, remembered }: Choices,
): Promise<OpenFile> {
  await tasks.profile(bytes, { fileName: file.filename, chosen: file.settings.encoding, remembered });
  return {
    ...file,
    size: bytes.length,
    plan: await tasks.plan(file.settings, { saved, model: serverSettings().model }),
  };
}

/** Saves all of a file or nothing. Throws a `Refusal` if it cannot be taken. A run can save only one large file. */
export function saveFile(
  { actor, lease }: Pick<RunningJob<unknown>, 'actor' | 'lease'>,
  { tasks, use }: LeasedWorker<ImportTasks>,
  { plan, settings, ...file }: OpenFile,
  beforeCommit: (tx: Database, row: ImportRow, isins: string[]) => Promise<void>,
): Promise<void> {
  const { firmId } = actor;
  const isLarge = isLargeFile(plan);
  const id = isLarge ? lease : randomUUID();
  return makeChange(firmId, lease, {
    isLarge,
    async begin(tx) {
      const [position, createdAt] = [await nextPosition(tx), new Date()];
      const source = await sourceOf(tx, { firmId, position, sender: file.sender, createdAt, plan });
      const [removed, expected] = [await removedIsins(tx, firmId), await expectedIsins(tx, firmId, plan)];
      return { author: { position, importId: id }, createdAt, source, removed, expected };
    },
    async work(store, { source, removed, expected }) {
      use(store);
      return hasIsinColumn(plan) ? tasks.run(plan, settings, { source, removed, expected }) : undefined;
    },
    async commit(tx, { createdAt, source }, outcome) {
      await markChanged(tx, firmId, true);
      const row: ImportRow = {
        ...file,
        ...runColumns(plan, outcome),
        firmId,
        position: source.position,
        settings,
        id,
        format: plan.format,
        who: actor.name,
        createdAt,
        source,
        layout: layoutOf(plan),
        auditedAt: await auditStamp(tx, firmId),
      };
      await addSenders(tx, firmId, [file.sender]);
      await tx.insert(imports).values(row);
      await logActivity(tx, actor, 'import', { file: file.filename, isins: row.counts.isins });
      await beforeCommit(tx, row, outcome?.isins ?? []);
    },
  });
}
