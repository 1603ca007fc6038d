import { openAiModel } from '@/lib/map/openai-model';
import type { SavedMapping } from '@/lib/map/types';
import type { Audit, FindingGroup } from '@/lib/pipeline/auditor';
import { type ExportForm, exportPieces } from '@/lib/pipeline/export-file';
import type { Ledger } from '@/lib/pipeline/ledger';
import type { ImportPlan, ImportSettings } from '@/lib/pipeline/plan';
import { preparePlan } from '@/lib/pipeline/prepare';
import { requestSheet, type WantedValues } from '@/lib/pipeline/request-sheet';
import { auditImport, type StoredImport } from '@/lib/pipeline/review/delivered';
import { excelReport } from '@/lib/pipeline/review/excel-report';
import { type Fix, proposeFixes } from '@/lib/pipeline/review/fixes';
import { type Preview, type PreviewQuery, previewRows } from '@/lib/pipeline/review/preview';
import type { ImportOnFile } from '@/lib/pipeline/review/rows';
import { type ImportOutcome, runImport } from '@/lib/pipeline/run-import';
import { refold } from '@/lib/pipeline/standing';
import type { FirmDefault } from '@/lib/pipeline/start';
import { type Survey, surveyFile } from '@/lib/pipeline/survey';
import { openSource } from '@/lib/read/open';
import type { StandardId } from '@/lib/standards/types';

export interface Progress {
  stage: 'reading' | 'mapping' | 'saving';
  rows: number;
  totalRows: number | null;
}

export interface PlanSources {
  saved?: SavedMapping[];
  earlier?: ImportPlan;
  model?: Parameters<typeof openAiModel>[0];
}

/** The heavy work. `survey` opens a file, which `plan` and `run` then work on until `close`. */
export interface Jobs {
  survey(bytes: Uint8Array): Promise<void>;
  plan(settings: ImportSettings, sources: PlanSources): Promise<ImportPlan>;
  run(plan: ImportPlan, settings: ImportSettings, position?: number): Promise<ImportOutcome>;
  close(): Promise<void>;
  refold(isins: string[]): Promise<void>;
  audit(stored: StoredImport, rejected: FindingGroup[]): Promise<Audit>;
  fixes(stored: StoredImport, plan: ImportPlan, defaults: FirmDefault[]): Promise<Fix[]>;
  preview(bytes: Uint8Array, stored: ImportOnFile, query: PreviewQuery): Promise<Preview>;
  report(bytes: Uint8Array, stored: ImportOnFile): Promise<Uint8Array>;
  export(isins: string[], form: ExportForm): Promise<void>;
  requestSheet(standard: StandardId, wanted: WantedValues[]): Promise<Uint8Array>;
}

export function createJobs(
  ledger: Ledger,
  onProgress: (progress: Progress) => void,
  write: (bytes: Uint8Array) => Promise<void>,
): Jobs {
  let open: Survey | undefined;
  const surveyed = (): Survey => {
    if (!open) throw new Error('No file is open');
    return open;
  };
  return {
    survey: async (bytes) => {
      open = await surveyFile(bytes, (rows) => onProgress({ stage: 'reading', rows, totalRows: null }));
    },
    plan: (settings, { model, ...sources }) => {
      onProgress({ stage: 'mapping', rows: 0, totalRows: surveyed().rows });
      return preparePlan(surveyed(), settings, { ...sources, model: model && openAiModel(model) });
    },
    run: (plan, settings, position) => {
      const survey = surveyed();
      const onRows = (rows: number): void => onProgress({ stage: 'saving', rows, totalRows: survey.rows });
      return runImport(ledger, { survey, plan, settings, position, onRows });
    },
    close: async () => {
      open = undefined;
    },
    refold: (isins) => refold(ledger, isins),
    audit: (stored, rejected) => auditImport(ledger, stored, rejected),
    fixes: (stored, plan, defaults) => proposeFixes(ledger, stored, plan, defaults),
    preview: async (bytes, stored, query) => previewRows(ledger, await openSource(bytes), stored, query),
    report: async (bytes, stored) => excelReport(ledger, await openSource(bytes), stored),
    export: async (isins, form) => {
      for await (const bytes of exportPieces(ledger, isins, form)) await write(bytes);
    },
    requestSheet: async (standard, wanted) => requestSheet(standard, wanted),
  };
}
