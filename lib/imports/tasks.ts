import type { Audit, FindingGroup } from '@/lib/check/auditor';
import type { FirmDefault } from '@/lib/check/offers';
import type { TaskContext } from '@/lib/jobs/protocol';
import { openAiModel } from '@/lib/map/openai-model';
import type { ImportPlan, ImportSettings } from '@/lib/map/plan';
import type { SavedMapping } from '@/lib/map/types';
import { openSource } from '@/lib/read/open';
import { refold } from '@/lib/store/updates';
import { writeFindings } from './review/all-findings';
import { auditImport, type StoredImport } from './review/contributed';
import { excelReport } from './review/excel-report';
import { type Fix, proposeFixes } from './review/fixes';
import { type Preview, type PreviewQuery, previewRows } from './review/preview';
import type { ImportOnFile } from './review/rows';
import { forgetImport } from './run/effects';
import type { EncodingSources } from './run/encoding';
import { type FileProfile, profileFile } from './run/file-profile';
import { preparePlan } from './run/prepare';
import { type ImportOutcome, type ImportRun, runImport } from './run/run-import';

export interface PlanSources {
  saved?: SavedMapping[];
  earlier?: ImportPlan;
  replaced?: ImportPlan;
  model?: Parameters<typeof openAiModel>[0];
}

/** An import's work in the worker thread. `profile` opens a file, which `plan` and `run` then work on until `close`. */
export interface ImportTasks {
  profile(bytes: Uint8Array, encoding?: EncodingSources): Promise<void>;
  plan(settings: ImportSettings, sources: PlanSources): Promise<ImportPlan>;
  run(
    plan: ImportPlan,
    settings: ImportSettings,
    as: Pick<ImportRun, 'source' | 'isAgain' | 'removed' | 'expected'>,
  ): Promise<ImportOutcome>;
  close(): Promise<void>;
  refold(isins: string[]): Promise<void>;
  forget(isins: string[], position: number): Promise<void>;
  audit(stored: StoredImport, rejected: FindingGroup[]): Promise<Audit>;
  fixes(stored: StoredImport, plan: ImportPlan, defaults: FirmDefault[]): Promise<Fix[]>;
  preview(bytes: Uint8Array, stored: ImportOnFile, query: PreviewQuery): Promise<Preview>;
  report(bytes: Uint8Array, stored: ImportOnFile): Promise<Uint8Array>;
  /** Writes them all. The file is needed only for its rows that were not saved. */
  findings(stored: StoredImport & ImportOnFile, bytes?: Uint8Array): Promise<void>;
}

export function importTasks({ store, onProgress, write }: TaskContext): ImportTasks {
  let open: FileProfile | undefined;
  const openFile = (): FileProfile => {
    if (!open) throw new Error('No file is open');
    return open;
  };
  const reporting =
    (isins: string[]) =>
    (rows: number): void =>
      onProgress({ stage: 'saving', rows, totalRows: isins.length });
  return {
    profile: async (bytes, encoding) => {
      open = await profileFile(bytes, encoding, (rows) => onProgress({ stage: 'reading', rows, totalRows: null }));
    },
    plan: (settings, { model, ...sources }) => {
      onProgress({ stage: 'mapping', rows: 0, totalRows: openFile().rows });
      return preparePlan(openFile(), settings, { ...sources, model: model && openAiModel(model) });
    },
    run: (plan, settings, as) => {
      const fileProfile = openFile();
      const onRows = (rows: number): void => onProgress({ stage: 'saving', rows, totalRows: fileProfile.rows });
      return runImport(store, { fileProfile, plan, settings, ...as, onRows });
    },
    close: async () => {
      open = undefined;
    },
    refold: (isins) => refold(store, isins, reporting(isins)),
    forget: (isins, position) => forgetImport(store, isins, position, reporting(isins)),
    audit: (stored, rejected) => auditImport(store, stored, rejected),
    fixes: (stored, plan, defaults) => proposeFixes(store, stored, plan, defaults),
    preview: async (bytes, stored, query) =>
      previewRows(store, await openSource(bytes, stored.plan.encoding?.name, stored.filename), stored, query),
    findings: async (stored, bytes) =>
      writeFindings(
        store,
        stored,
        bytes && (await openSource(bytes, stored.plan.encoding?.name, stored.filename)),
        write,
      ),
    report: async (bytes, stored) =>
      excelReport(store, await openSource(bytes, stored.plan.encoding?.name, stored.filename), stored),
  };
}
