import type { Audit } from '@/lib/check/auditor';
import type { MappingEntry, QuestionView, ReadingChoiceView } from '@/lib/contract/schemas/mapping';
import type { ReadingChoice } from '@/lib/convert/types';
import { type ColumnPlan, columnsOf, type ImportPlan, type TablePlan } from '@/lib/map/plan';
import { fieldRefOf } from '@/lib/share-classes/views/fields';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import { DATA_TYPE_OF, type Field, type FieldName } from '@/lib/standards/types';
import { listedColumns } from './listed-columns';

export function readingView({
  scale,
  dateOrder,
  decimalMark,
  translations,
  heldAs,
  confirmed,
}: ReadingChoice): ReadingChoiceView {
  return { scale, date_order: dateOrder, decimal_mark: decimalMark, translations, held_as: heldAs, confirmed };
}

export function readingChoiceFrom({
  scale,
  date_order,
  decimal_mark,
  translations,
  held_as,
  confirmed,
}: ReadingChoiceView): ReadingChoice {
  return { scale, dateOrder: date_order, decimalMark: decimal_mark, translations, heldAs: held_as, confirmed };
}

/** Whether a record's cell comes from a column with this target, given that its row may have qualified it. */
const isFilledBy = (target: FieldName, { standard, id }: FieldName): boolean =>
  standard === target.standard && (id === target.id || fieldOf(standard, id).baseId === target.id);

const typeOf = (field?: Field): string => (field?.unit === 'fraction' ? 'percentage' : (field?.type ?? 'none'));

function mappingEntry(table: TablePlan, column: ColumnPlan, audit: Audit): MappingEntry {
  const { target, also, confidence, method, reason, suggestions } = column.mapping;
  const field = target ? fieldNamed(target) : undefined;
  const reading = column.outlets[0]?.reading;
  return {
    target_field: field?.key ?? null,
    target_code: field?.code ?? null,
    target_label: field?.label ?? null,
    data_type: field ? DATA_TYPE_OF[field.standard] : null,
    also: also.map(fieldRefOf),
    confidence,
    transformation_type: typeOf(field),
    method,
    reason,
    suggestions: suggestions.map((other) => ({
      ...fieldRefOf(other.target),
      field: fieldNamed(other.target).key,
      confidence: other.confidence,
    })),
    sheet: table.sheet,
    column: column.letter,
    sample_values: column.samples,
    quality_score:
      (field && audit.fields.find((measured) => isFilledBy(field, measured.field))?.scores.overall) ?? null,
    reading: reading ? { ...readingView(reading), reason: reading.reason } : null,
    page: column.fact?.page,
    quote: column.fact?.quote,
  };
}

export function mappingEntries(plan: ImportPlan, audit: Audit): Record<string, MappingEntry> {
  const listed = listedColumns(plan);
  return Object.fromEntries(
    plan.tables.flatMap((table) =>
      table.columns
        .filter((column) => listed.has(column))
        .map((column) => [column.name, mappingEntry(table, column, audit)]),
    ),
  );
}

/** The questions about columns whose held values are still in the records. */
export function openQuestions(plan: ImportPlan, { groups }: Audit): QuestionView[] {
  const held = groups
    .filter(({ rule }) => rule.startsWith('held.'))
    .map(({ standard, fieldId }) => ({ standard, id: fieldId }));
  return columnsOf(plan).flatMap(({ name, question, outlets }) => {
    const outlet = outlets.find(({ target }) => held.some((field) => isFilledBy(target, field)));
    if (!question || !outlet) return [];
    const answers = question.answers.map((answer) => ({ ...answer, choice: readingView(answer.choice) }));
    return { ...question, column: name, field: fieldRefOf(outlet.target), answers };
  });
}
