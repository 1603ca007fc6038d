import { idInRecord, type RecordRow } from '@/lib/record/rows';
import type { FundRecord } from '@/lib/record/types';
import type { Requirement } from '@/lib/standards/checks';
import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { Condition, Field, StandardId } from '@/lib/standards/types';
import type { Audit } from './audit';
import { listed } from './wording';

export function fieldsIn(condition: Condition): string[] {
  if (condition === true) return [];
  if ('all' in condition) return condition.all.flatMap(fieldsIn);
  if ('any' in condition) return condition.any.flatMap(fieldsIn);
  return 'not' in condition ? fieldsIn(condition.not) : [condition.field];
}

/** The cells that an export fills itself, ignoring the uploaded value. */
export const FILLED_BY_PRODUCT = perStandard(
  ({ roles }) => new Set([roles.generatedAt, roles.version?.id, roles.identifierType].flatMap((id) => id ?? [])),
);

const requirementOf = ({ id, requiredInferred }: Field, when: Condition): Requirement =>
  requiredInferred
    ? { rule: 'required.inferred', ids: [id], when, although: 'it is expected' }
    : { rule: 'required.missing', ids: [id], when, although: 'it is required' };

/** Items grouped by their condition, so that it is tested once. `causes` are the fields that it reads. */
interface Conditional<T> {
  when: Condition;
  causes: string[];
  items: T[];
}

function byCondition<T extends { when: Condition }>(items: T[]): Conditional<T>[] {
  const groups = new Map<string, Conditional<T>>();
  for (const item of items) {
    const key = JSON.stringify(item.when);
    const group = groups.get(key) ?? { when: item.when, causes: [...new Set(fieldsIn(item.when))], items: [] };
    group.items.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

export const REQUIREMENTS = perStandard(({ id: standard, fields, roles, checks }) => {
  const supplied = (id: string): boolean => FILLED_BY_PRODUCT[standard].has(id) || roles.switches.includes(id);
  const single = fields.flatMap((f) => (f.requiredWhen && !supplied(f.id) ? requirementOf(f, f.requiredWhen) : []));
  return byCondition(
    [...single, ...(checks.requirements ?? [])].map((requirement) => {
      const labels = requirement.ids.map((id) => fieldOf(standard, id).label);
      const subject = requirement.subject ?? listed(labels);
      const message = `${subject} ${labels.length > 1 ? 'are' : 'is'} empty, although ${requirement.although}`;
      return { ...requirement, message };
    }),
  );
});

const EXCLUSIONS = perStandard(({ fields, sections }) =>
  byCondition(
    fields.flatMap((field) => {
      const activeWhen = sections.find(({ id }) => id === field.section)?.activeWhen;
      const when: Condition | undefined = field.blankWhen ?? (activeWhen && { not: activeWhen });
      return when ? { field, when } : [];
    }),
  ),
);

/** A condition on a held or invalid cell is undecided; that cell's own finding is enough. */
const undecided = (causes: string[], { flagged }: RecordRow): boolean => causes.some((id) => id in flagged);

const MOST_CIRCUMSTANCES = 3;

/** The fields that make a true condition so: of its alternatives, only the first that holds. */
function decidingFields(condition: Condition, values: Values): string[] {
  if (condition === true) return [];
  if ('all' in condition) return condition.all.flatMap((part) => decidingFields(part, values));
  if ('any' in condition) return decidingFields(condition.any.find((part) => holds(part, values)) ?? true, values);
  return fieldsIn(condition);
}

/** Ends a message with the cells that made its condition true: " when Product Type is SF." Omits the default version. */
function circumstances(standard: StandardId, when: Condition, { values }: RecordRow): string {
  const { version } = STANDARDS[standard].roles;
  const reasons = [...new Set(decidingFields(when, values))]
    .filter((id) => id in values && (id !== version?.id || values[id] !== version.value))
    .slice(0, MOST_CIRCUMSTANCES)
    .map((id) => fieldOf(standard, id))
    .map(({ id, label, type }) => `${label} is ${type === 'text' || type === 'url' ? 'filled' : values[id]}`);
  return reasons.length > 0 ? ` when ${listed(reasons)}.` : '.';
}

export function checkRequired(audit: Audit, record: FundRecord, row: RecordRow): void {
  const filled = (id: string): boolean => row.values[id] !== undefined || id in row.flagged;
  for (const { when, causes, items } of REQUIREMENTS[record.standard]) {
    if (!holds(when, row.values)) continue;
    let ending: string | undefined;
    for (const { rule, ids, message } of items) {
      const present = ids.find(filled);
      if (present) {
        audit.measure('completeness', idInRecord(record, row, present), true);
      } else if (!undecided(causes, row)) {
        ending ??= circumstances(record.standard, when, row);
        audit.judge('completeness', rule, idInRecord(record, row, ids[0]), message + ending);
      }
    }
  }
}

export function checkSuperfluous(audit: Audit, record: FundRecord, row: RecordRow): void {
  for (const { when, causes, items } of EXCLUSIONS[record.standard]) {
    if (!holds(when, row.values) || undecided(causes, row)) continue;
    for (const { field } of items) {
      if (row.values[field.id] === undefined) continue;
      const id = field.id in record.values ? field.id : idInRecord(record, row, field.id);
      const ending = circumstances(record.standard, when, row);
      audit.report('section.superfluous', id, `${field.label} is filled, although recipients expect no value${ending}`);
    }
  }
}

export function checkSwitches(audit: Audit, { values }: RecordRow): void {
  const { roles, checks } = STANDARDS[audit.standard];
  const { switches } = roles;
  const [first] = switches;
  if (!first || switches.some((id) => values[id] !== 'N')) return;
  const allOff = `The section switches ${listed(switches)} are all N`;
  const { alwaysReported } = checks;
  if (alwaysReported) audit.report('section.optional_off', first, `${allOff}, so only ${alwaysReported} are reported.`);
  else audit.report('section.all_off', first, `${allOff}, so no section is reported.`);
}
