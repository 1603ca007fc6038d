import { countryFault } from '@/lib/convert/kinds/country';
import { type RecordRow, rowsOf } from '@/lib/record/rows';
import { type Cells, isClosed, type ShareClass } from '@/lib/record/types';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import type { StandardId } from '@/lib/standards/types';
import { checkAcrossStandards, checkAgainstDocuments } from './across-standards';
import { Audit } from './audit';
import { EMT_CHECKS } from './cross-field/emt';
import { EPT_CHECKS } from './cross-field/ept';
import type { RowCheck } from './cross-field/kinds';
import { OPENFUNDS_CHECKS } from './cross-field/openfunds';
import { checkRequired, checkSuperfluous, checkSwitches, FILLED_BY_PRODUCT } from './presence';
import { blocksReady } from './rules';
import { checkReferenceDates } from './timeliness';
import type { CheckResult, Measure } from './types';

const ROW_CHECKS: Record<StandardId, RowCheck[]> = { openfunds: OPENFUNDS_CHECKS, emt: EMT_CHECKS, ept: EPT_CHECKS };

/** Conversion has judged each cell already; this turns its flags into findings. */
function checkCells(audit: Audit, { values, flagged }: Cells): void {
  const replaced = FILLED_BY_PRODUCT[audit.standard];
  for (const id in values) {
    if (!replaced.has(id)) audit.measure('accuracy', id, true);
  }
  for (const [id, { rule, message }] of Object.entries(flagged)) {
    if (replaced.has(id)) continue;
    audit.measure('accuracy', id, false);
    audit.report(rule, id, message);
  }
}

/** An openfunds header such as OFST6030UK is well-formed, but no recipient has that column. */
function checkCountries(audit: Audit, values: Values): void {
  for (const id in values) {
    const fault = id.startsWith('OFST6') && countryFault(fieldOf('openfunds', id));
    if (fault) audit.report('static.unlisted', id, fault);
  }
}

function checkAcrossFields(audit: Audit, values: Values): void {
  for (const check of ROW_CHECKS[audit.standard]) {
    if (check.applies(values)) audit.judge('consistency', check.rule, check.id, check.fault(values, audit.today));
  }
}

/** An EPT's language rows share most of their required cells, and each of those counts once. */
function countingOnce(measure: Measure, rows: RecordRow[]): Measure {
  if (rows.length === 1) return measure;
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
 */
export function checkRecord(
  shareClass: ShareClass,
  standard: StandardId,
  today: string,
  measure: Measure = () => {},
): CheckResult {
  const record = shareClass.records[standard];
  const closed = isClosed(shareClass, today);
  const rows = record ? rowsOf(record, closed) : [];
  const [first] = rows;
  if (!record || !first) return { findings: [], ready: false, blockers: [], oldestDate: null };

  const audit = new Audit(standard, today, countingOnce(measure, rows));
  checkCells(audit, closed ? first : record);
  for (const row of rows) {
    checkRequired(audit, record, row);
    checkSuperfluous(audit, record, row);
  }
  // Language rows differ in their narratives and links only, which no check below reads.
  checkSwitches(audit, first);
  checkAcrossFields(audit, first.values);
  if (standard === 'openfunds') checkCountries(audit, first.values);
  // A closed share class's data is final: it neither ages nor has to follow other sources.
  const oldestDate = closed ? null : checkReferenceDates(audit, first.values);
  if (!closed) {
    checkAgainstDocuments(audit, record);
    checkAcrossStandards(audit, record, shareClass);
  }

  const { findings } = audit;
  const blockers = [...new Set(findings.filter(blocksReady).map(({ fieldId }) => fieldId))];
  return { findings, ready: blockers.length === 0, blockers, oldestDate };
}
