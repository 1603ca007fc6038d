import { checkRecord } from '@/lib/check/check-record';
import { fieldsIn, REQUIREMENTS } from '@/lib/check/presence';
import { severityOf } from '@/lib/check/rules';
import { groupDatesOf } from '@/lib/check/timeliness';
import { isRate, listed } from '@/lib/check/wording';
import { isBegun } from '@/lib/record/begun';
import { isFilledByProduct } from '@/lib/record/edit';
import { displayName } from '@/lib/record/fold';
import { groupOf } from '@/lib/record/groups';
import { idInRecord, type RecordRow, rowsOf } from '@/lib/record/rows';
import { emptyRecord, type FundRecord, type ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import type { Condition, StandardId } from '@/lib/standards/types';

/** What a request sheet asks about one ISIN. */
export interface WantedValues {
  isin: string;
  name: string | null;
  fieldIds: string[];
  /** For those that only another answer makes required, which answer: "Product Type is S". */
  onlyIf?: Record<string, string | undefined>;
  /** Those that are rates elsewhere, but may be amounts for this product. */
  amountIds?: string[];
  /** Known values that go along in the row, since the answers cannot be read without them. */
  given?: Values;
}

/** What a request sheet is for. */
export interface Asking {
  /** Only these fields. */
  among?: string[];
  /** Also the dated groups that are older than this day. */
  staleBefore?: string;
}

type Test = Extract<Condition, { field: string }>;

function testText(standard: StandardId, test: Test, isDenied: boolean): string {
  const { label } = fieldOf(standard, test.field);
  const values = test.equals ?? test.in?.join(' or ');
  const bound = test.gt !== undefined ? `over ${test.gt}` : test.gte !== undefined ? `at least ${test.gte}` : undefined;
  return `${label} is ${isDenied ? 'not ' : ''}${values ?? bound ?? 'filled'}`;
}

/** A condition's outcome where the known values decide it, else in words what the open fields would have to be. */
function outcomeOf(
  standard: StandardId,
  condition: Condition,
  values: Values,
  open: Set<string>,
  isDenied = false,
): boolean | string {
  if (condition === true) return !isDenied;
  if ('not' in condition) return outcomeOf(standard, condition.not, values, open, !isDenied);
  if ('field' in condition)
    return open.has(condition.field) ? testText(standard, condition, isDenied) : holds(condition, values) !== isDenied;
  const parts = 'all' in condition ? condition.all : condition.any;
  const needsAll = 'all' in condition !== isDenied;
  const outcomes = parts.map((part) => outcomeOf(standard, part, values, open, isDenied));
  if (outcomes.includes(!needsAll)) return !needsAll;
  const texts = [...new Set(outcomes.filter((outcome) => typeof outcome === 'string'))];
  if (texts.length === 0) return needsAll;
  return needsAll ? listed(texts) : texts.join(' or ');
}

/** The empty cells of a row that the answers can make required, and those that their answers can in turn. */
function followUps(record: FundRecord, row: RecordRow, asked: string[]): [id: string, condition: string][] {
  const { standard } = record;
  const open = new Set(asked.map((id) => fieldOf(standard, id).baseId));
  const isEmpty = (id: string): boolean => !(id in row.values || id in row.flagged);
  const found = new Map<string, string>();
  for (let known = -1; known < open.size; ) {
    known = open.size;
    // A switch that nobody has set follows its section's values.
    for (const { id, fieldIds } of SWITCHES[standard])
      if (!(id in record.values) && row.values[id] === 'N' && fieldIds.some((it) => open.has(it))) open.add(id);
    for (const { when, items } of REQUIREMENTS[standard]) {
      const condition = outcomeOf(standard, when, row.values, open);
      if (typeof condition !== 'string') continue;
      for (const { rule, ids } of items) {
        const id = idInRecord(record, row, ids[0]);
        if (severityOf(rule) !== 'error' || !ids.every(isEmpty) || asked.includes(id)) continue;
        found.set(id, condition);
        open.add(ids[0]);
      }
    }
  }
  return [...found];
}

/** A record that does not exist yet is asked for with the sections that a user would start it with. */
function recordToFill({ isin, records }: ShareClass, standard: StandardId): FundRecord {
  const switches = (STANDARDS[standard].roles.startSwitches ?? []).map((id) => [id, 'Y']);
  const record = records[standard] ?? emptyRecord(standard, isin);
  return isBegun(record) ? record : { ...record, values: { ...Object.fromEntries(switches), ...record.values } };
}

/** The cells that say that a product's costs are amounts, and in which unit. */
function quotationIn({ standard, values }: FundRecord): Values {
  const { productGroups, roles } = STANDARDS[standard];
  const ids = [...fieldsIn(productGroups.structured_securities ?? true), roles.quotation];
  return Object.fromEntries(Object.entries(values).filter(([id]) => ids.includes(id)));
}

/** A stale group's date is asked for, and each of its values in case it has changed. */
function renewalsOf(record: FundRecord, staleBefore?: string): { dates: string[]; values: string[] } {
  const { standard } = record;
  const { roles, exports } = STANDARDS[standard];
  const dates = staleBefore ? groupDatesOf(record).flatMap(({ id, date }) => (date < staleBefore ? id : [])) : [];
  const aboutFile = [roles.version?.id, roles.language, ...roles.switches, ...Object.values(exports?.producer ?? {})];
  const values = Object.keys(dates.length > 0 ? record.values : {}).filter((id) => {
    const [field, group] = [fieldOf(standard, id), groupOf(standard, id)];
    return (
      !group.isScoped &&
      dates.includes(group.date ?? '') &&
      !aboutFile.includes(field.baseId) &&
      !isFilledByProduct(field)
    );
  });
  return { dates, values };
}

/** What keeps a share class from being Ready, among these fields or all, so that one round of answers is enough. */
export function wantedValues(
  shareClass: ShareClass,
  standard: StandardId,
  { among, staleBefore }: Asking = {},
): WantedValues {
  const record = recordToFill(shareClass, standard);
  const { blockers } = checkRecord({ ...shareClass, records: { [standard]: record } }, standard, todayUtc());
  const renewals = renewalsOf(record, staleBefore);
  const asked = [...new Set([...blockers, ...renewals.dates])].filter(
    (id) => (!among || among.includes(id)) && !isFilledByProduct(fieldOf(standard, id)),
  );
  const onlyIf = Object.fromEntries([
    ...renewals.values.filter((id) => !asked.includes(id)).map((id) => [id, 'it has changed']),
    ...rowsOf(record).flatMap((row) =>
      followUps(
        record,
        row,
        asked.filter((id) => blockers.includes(id)),
      ),
    ),
  ]);
  const fieldIds = [...asked, ...Object.keys(onlyIf)];
  const amountIds = fieldIds.filter(
    (id) => isRate(fieldOf(standard, id)) && !isRate(fieldOf(standard, id), record.values),
  );
  const given = amountIds.length > 0 ? quotationIn(record) : undefined;
  return { isin: shareClass.isin, name: displayName(shareClass), fieldIds, onlyIf, amountIds, given };
}
