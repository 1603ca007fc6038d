import type { Audit } from '@/lib/check/auditor';
import { emptyTally, scoresOf } from '@/lib/check/scores';
import type { ImportReport, ImportSummary } from '@/lib/contract/schemas/import';
import { columnsOf, type ImportPlan, skippedSheets } from '@/lib/map/plan';
import { LIMITS } from '@/lib/read/limits';
import type { ImportCounts } from '@/lib/record/import-counts';
import { validationResultsOf } from '@/lib/share-classes/views/findings';
import { DATA_TYPE_OF } from '@/lib/standards/types';
import type { ImportHead } from '../stored-import';
import { mappingEntries, openQuestions } from './mappings';

/** Of an import that saved nothing. */
export const NO_AUDIT: Audit = { groups: [], scores: scoresOf(emptyTally()), fields: [], ready: 0 };

export const meanOf = (numbers: number[]): number | null =>
  numbers.length === 0
    ? null
    : Math.round((numbers.reduce((sum, number) => sum + number) / numbers.length) * 1000) / 1000;

const countsView = (counts: ImportCounts): ImportSummary['counts'] => ({
  rows: counts.rows,
  rejected_rows: counts.rejectedRows,
  isins: counts.isins,
  isins_added: counts.added,
  values_filled: counts.valuesFilled ?? 0,
  values_changed: counts.valuesChanged,
  values_cleared: counts.valuesCleared,
  older_not_applied: counts.older,
});

export function importSummaryOf(head: ImportHead): ImportSummary {
  return {
    id: head.id,
    upload_id: head.uploadId,
    filename: head.filename,
    size: head.size,
    file_type: head.format,
    data_type: DATA_TYPE_OF[head.standard],
    status: head.status,
    sender: head.sender,
    uploaded_by: head.who,
    created_at: head.createdAt.toISOString(),
    counts: countsView(head.counts),
    quality_score: head.qualityScore,
  };
}

/** `plan` is missing for a file that could not be read. */
export function importReportOf(
  counts: ImportCounts,
  audit: Audit,
  qualityThreshold: number,
  plan?: ImportPlan,
): ImportReport {
  const mappings = plan ? columnsOf(plan).map(({ mapping }) => mapping) : [];
  const methods: ImportReport['method_breakdown'] = {};
  for (const { method } of mappings) methods[method] = (methods[method] ?? 0) + 1;
  const entries = plan ? mappingEntries(plan, audit) : {};
  return {
    counts: countsView(counts),
    ready_isins: audit.ready,
    document_type: plan?.document ?? null,
    llm_usage: methods.llm_enhanced ?? 0,
    ai_enhancements: methods.llm_enhanced ?? 0,
    model_note: plan?.modelNote ?? null,
    method_breakdown: methods,
    transformation_confidence: meanOf(mappings.filter(({ target }) => target).map(({ confidence }) => confidence)),
    rows_processed: counts.rows,
    validation_results: validationResultsOf(audit),
    below_quality_threshold: audit.scores.overall !== null && audit.scores.overall < qualityThreshold,
    questions: plan ? openQuestions(plan, audit).slice(0, LIMITS.columns) : [],
    skipped_sheets: plan ? skippedSheets(plan) : [],
    encoding: plan?.encoding ?? null,
    columns_not_listed: mappings.length - Object.keys(entries).length,
    transformation_metadata: { field_mappings: { mappings: entries } },
  };
}
