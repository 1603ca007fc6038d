import { inFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import { updatesFor } from '@/lib/check/copies';
import { needsRiskSystem, type Offer, offersFor } from '@/lib/check/offers';
import { addTo, emptyTally, scoresOf } from '@/lib/check/scores';
import { isFundLevel } from '@/lib/check/within-fund';
import type { Fund, FundRecordView, RecordCell } from '@/lib/contract/endpoints/funds';
import { isBegun } from '@/lib/record/begun';
import { contentOf, filledIds, stateOfCell } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { displayName } from '@/lib/record/fold';
import { groupOf } from '@/lib/record/groups';
import { languagesOf, rowsOf } from '@/lib/record/rows';
import { rowScopeOf } from '@/lib/record/scopes';
import { inScope } from '@/lib/record/select';
import { emptyRecord, type FundRecord, isClosed, type ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf, qualify } from '@/lib/standards/fields';
import { KEY_FACTS } from '@/lib/standards/key-facts';
import { STANDARDS } from '@/lib/standards/standards';
import { DATA_TYPE_OF, type Field, STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { cellIn, columnOf } from './columns';
import { findShareClass } from './edits';
import { type ScopeChoice, scopeNamed } from './scope-choice';
import { datesView } from './views/dates';
import { fieldInfoOf, fieldRefOf } from './views/fields';
import { findingView } from './views/findings';
import { disagreementsWith, siblingsOf } from './whole-fund';

interface Checked {
  record: FundRecord;
  /** Its first row, with the cells that the product fills. */
  row: Values;
  findings: Finding[];
  required: Set<string>;
  offers: Offer[];
}

function shownFields({ record, findings }: Checked): Field[] {
  const { standard } = record;
  const { fields, roles, isTemplate } = STANDARDS[standard];
  if (!isTemplate) {
    const usual = fields.filter(({ rank, qualifiedBy }) => rank && qualifiedBy !== 'country').map(({ id }) => id);
    const ids = new Set([
      ...usual,
      ...filledIds(record),
      ...Object.keys(record.edited),
      ...findings.map(({ fieldId }) => fieldId),
    ]);
    return [...ids].sort().map((id) => fieldOf(standard, id));
  }
  const languages = languagesOf(record);
  return fields
    .filter(({ id }) => id !== roles.generatedAt)
    .flatMap((field) =>
      field.qualifiedBy && languages.length > 0 ? languages.map((language) => qualify(field, language)) : field,
    );
}

function sourceOf({ edited, fromDocument }: FundRecord, id: string): RecordCell['source'] {
  if (id in edited) return 'edit';
  return fromDocument.includes(id) ? 'document' : 'file';
}

function cellOf({ record, row, findings, required, offers }: Checked, field: Field): RecordCell {
  // A narrative without a language serves every language that has none of its own.
  const id = STANDARDS[record.standard].roles.language && contentOf(record, field.id) === '' ? field.baseId : field.id;
  const stored = contentOf(record, id);
  const filled = field.qualifiedBy ? undefined : row[id];
  const value = stored || filled || null;
  const offer = offers.find(({ fieldId }) => fieldId === field.id);
  const { date, isScoped } = groupOf(record.standard, id);
  const kind = isScoped && rowScopeOf(record)?.kind;
  const canChange = !date || !(isScoped || date === id);
  return {
    field: fieldInfoOf(field),
    value,
    state: stateOfCell(value, record.flagged[id]?.state),
    source: stored ? sourceOf(record, id) : filled ? 'product' : null,
    shared: id !== field.id && stored !== '',
    required: required.has(field.id) || required.has(field.baseId),
    risk_system: needsRiskSystem(field),
    findings: findings.filter(({ fieldId }) => fieldId === field.id || fieldId === id).map(findingView),
    offer: offer ? { value: offer.value, from: fieldRefOf(offer.from), relation: offer.relation } : null,
    fund_level: isFundLevel(field),
    dated: canChange ? { date: (date && record.values[date]) || null } : null,
    address: kind && record.scope !== undefined ? { [kind]: record.scope } : {},
  };
}

function recordView(
  stored: ShareClass,
  standard: StandardId,
  choice: ScopeChoice,
  withinFund: Finding[],
): FundRecordView {
  const exported = stored.records[standard] ?? emptyRecord(standard, stored.isin);
  const hasRecord = standard in stored.records;
  const scope = hasRecord ? scopeNamed(exported, rowScopeOf(exported), choice) : undefined;
  const record = scope ? inScope(exported, scope) : exported;
  const shareClass = scope ? { ...stored, records: { ...stored.records, [standard]: record } } : stored;
  const tally = emptyTally();
  const required = new Set<string>();
  const { findings, ready, blockers } = checkRecord(shareClass, standard, todayUtc(), (dimension, id, passed) => {
    addTo(tally, dimension, passed);
    if (dimension === 'completeness') required.add(id);
  });
  findings.push(...withinFund.filter((found) => found.standard === standard));
  const offers = [...offersFor(shareClass, standard), ...updatesFor(shareClass, standard)];
  const row = rowsOf(record)[0]?.values ?? {};
  const checked: Checked = { record, row, findings, required, offers };
  const fields = shownFields(checked);
  const sections = STANDARDS[standard].sections.map(({ id, title, activeWhen }) => ({
    title,
    reported: holds(activeWhen ?? true, row),
    cells: fields.filter(({ section }) => section === id).map((field) => cellOf(checked, field)),
  }));
  return {
    data_type: DATA_TYPE_OF[standard],
    has_record: hasRecord,
    begun: hasRecord && isBegun(exported),
    blockers: hasRecord ? blockers.map((id) => fieldRefOf({ standard, id })) : [],
    ready: scope ? checkRecord(stored, standard, todayUtc()).ready : ready,
    ...datesView(exported, scope?.key),
    scores: scoresOf(tally),
    languages: languagesOf(record),
    sections: sections.filter(({ cells }) => cells.length > 0),
  };
}

export async function fundOf({ firmId }: Actor, isin: string, choice: ScopeChoice = {}): Promise<Fund> {
  const { shareClass, siblings, withinFund } = await inFirm(firmId, async (tx) => {
    const found = await findShareClass(tx, firmId, isin);
    const others = await siblingsOf(tx, firmId, found);
    return { shareClass: found, siblings: others, withinFund: await disagreementsWith(tx, firmId, found, others) };
  });
  return {
    isin,
    fund_name: displayName(shareClass),
    closed_from: shareClass.closedFrom,
    closed: isClosed(shareClass, todayUtc()),
    key_facts: Object.entries(KEY_FACTS).map(([field, label]) => ({
      label,
      cell: cellIn(shareClass, columnOf({ field })),
    })),
    siblings,
    records: STANDARD_IDS.map((standard) => recordView(shareClass, standard, choice, withinFund)),
  };
}
