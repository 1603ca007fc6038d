import { countryFault } from '@/lib/convert/kinds/country';
import { languagesOf, type RecordRow, readingRows, rowsOf } from '@/lib/record/rows';
import { type Cells, type FundRecord, isClosed, type ShareClass } from '@/lib/record/types';
import type { Values } from '@/lib/standards/conditions';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { versionOf } from '@/lib/standards/versions';
import { checkAcrossStandards, checkAgainstDocuments } from './across-standards';
import { Audit } from './audit';
import { checkCopies } from './copies';
import { checkAfterEntryCost } from './entry-cost';
import { checkConflicts, checkPending } from './open-questions';
import { checkRequired, checkSuperfluous, checkSwitches, FILLED_BY_PRODUCT } from './presence';
import { blocksReady } from './rules';
import { checkReferenceDates } from './timeliness';
import type { CheckResult, Measure } from './types';
import { rowContext } from './wording';

/** Conversion has judged each cell already; this turns its flags into findings. */
function checkCells(audit: Audit, { values, flagged }: Cells): void {
  const replaced = FILLED_BY_PRODUCT[audit.standard];
  for (const id of Object.keys(values)) {
    if (!replaced.has(id)) audit.measure('accuracy', id, true);
  }
  for (const [id, { rule, message }] of Object.entries(flagged)) {
    if (replaced.has(id)) continue;
    audit.measure('accuracy', id, false);
    audit.report(rule, id, message);
  }
}

function checkAcrossFields(audit: Audit, values: Values): void {
  const { rowChecks, unknownCountry } = STANDARDS[audit.standard].checks;
  const context = rowContext(audit.standard, values, audit.today);
  for (const check of rowChecks) {
    if (check.applies(values)) audit.judge('consistency', check.rule, check.id, check.fault(values, context));
  }
  if (!unknownCountry) return;
  for (const id in values) {
    const fault = countryFault(context.field(id));
    if (fault) audit.report(unknownCountry, id, fault);
  }
}

/** Gives the first row's values. Language rows differ in their narratives and links only, which few checks read. */
function checkRows(audit: Audit, record: FundRecord, rows: RecordRow[]): Values {
  for (const row of rows) {
    checkRequired(audit, record, row);
    checkSuperfluous(audit, record, row);
  }
  const first = rows[0] as RecordRow;
  checkSwitches(audit, first);
  checkAcrossFields(audit, first.values);
  return first.values;
}

/** An EPT's language rows share most of their required cells, and each of those counts once. */
function countingOnce(measure: Measure): Measure {
  const counted = new Set<string>();
  return (dimension, id, passed) => {
    if (dimension === 'completeness' && counted.has(id)) return;
    if (dimension === 'completeness') counted.add(id);
    measure(dimension, id, passed);
  };
}

/**
 * Everything that is wrong with a share class's record in one standard. `today` is `YYYY-MM-DD`.
 * Readiness depends on that record and on closure alone: comparisons with today or with other records only warn.
 * It is for one version, by default the usual one: a fault in a field which that version lacks doesn't count.
 */
export function checkRecord(
  shareClass: ShareClass,
  standard: StandardId,
  today: string,
  measure: Measure = () => {},
  version?: string | null,
): CheckResult {
  const record = shareClass.records[standard];
  const closed = isClosed(shareClass, today);
  const [closedRow] = record && closed ? rowsOf(record, closed) : [];
  if (!record || (closed && !closedRow)) return { findings: [], ready: false, blockers: [], oldestDate: null };

  const audit = new Audit(standard, today, languagesOf(record).length > 1 ? countingOnce(measure) : measure);
  checkCells(audit, closedRow ?? record);
  // A closed share class's data is final: it neither ages nor has to follow other sources.
  let oldestDate: CheckResult['oldestDate'] = null;
  if (closedRow) checkRows(audit, record, [closedRow]);
  else oldestDate = readingRows(record, (rows) => checkReferenceDates(audit, checkRows(audit, record, rows)));
  checkConflicts(audit, record);
  if (!closed) {
    checkPending(audit, record);
    checkCopies(audit, record, shareClass);
    checkAgainstDocuments(audit, record, shareClass);
    checkAfterEntryCost(audit, record);
    checkAcrossStandards(audit, record, shareClass);
  }

  const { findings } = audit;
  const { lacks } = versionOf(standard, version);
  const blockers = [...new Set(findings.filter(blocksReady).map(({ fieldId }) => fieldId))].filter(
    (id) => !lacks.has(id),
  );
  return { findings, ready: blockers.length === 0, blockers, oldestDate };
}
