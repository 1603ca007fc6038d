import { finding } from '@/lib/check/rules';
import { createConverter } from '@/lib/convert/converter';
import { IGNORE } from '@/lib/convert/outcome';
import { type CellConverter, type Converted, QUOTATIONS, type Quotation } from '@/lib/convert/types';
import { type ImportPlan, type ImportSettings, isIsinField, isinColumnOf, type TablePlan } from '@/lib/map/plan';
import { cut } from '@/lib/read/cut';
import { isRequestSheet } from '@/lib/read/request-sheet';
import { type AfterEntryCost, cellText, type SourceRow } from '@/lib/read/source';
import { type Contribution, emptyContribution, type Origin } from '@/lib/record/contribution';
import { putBlank, putCell } from '@/lib/record/edit';
import type { Finding } from '@/lib/record/finding';
import { placeOf } from '@/lib/record/place';
import { holds } from '@/lib/standards/conditions';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import { isIsin, isinShaped } from '@/lib/standards/identifiers';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, Roles, StandardId } from '@/lib/standards/types';
import { VERSIONS } from '@/lib/standards/versions';
import { doubtAbout, isinFromFileName, whyBlank } from './cell-findings';
import { columnChecks } from './column-findings';
import { roundingOf } from './printed-rounding';
import { qualifyByRow } from './qualifiers';

/** Its cells are converted only when asked for, so that a batch of rows holds little. */
export type ReadRow = { isin: string; contributions(): Contribution[] } | { isin: null; rejection: Finding };

interface Outlet {
  index: number;
  field: Field;
  convert: CellConverter;
  clears: boolean;
  afterEntryCost?: AfterEntryCost;
}

/** The cells that the product fills are no fault of the file: an older version's name, a time in an odd form. */
function converterFor(field: Field, convert: CellConverter): CellConverter {
  const { version, generatedAt, identifierType } = STANDARDS[field.standard].roles;
  if (field.id === identifierType) return () => IGNORE;
  if (field.id !== generatedAt && field.id !== version?.id) return convert;
  return (cell) => {
    const converted = convert(cell);
    if (converted.state === 'ok') return converted;
    return field.id === version?.id && converted.state === 'invalid' ? versionOf(cellText(cell), version) : IGNORE;
  };
}

/** Another version's name, or ours spelt otherwise. It is stored, so that it replaces the record's `V21UK`. */
function versionOf(text: string, { value, keep }: NonNullable<Roles['version']>): Converted {
  const plain = text.toUpperCase().replace(/[^A-Z\d]/g, '');
  return { state: 'ok', value: keep.find((kept) => plain.endsWith(kept.slice(1))) ?? value, done: 'current version' };
}

function quotationOf({ standard, values }: Contribution): Quotation | undefined {
  const structured = STANDARDS[standard].productGroups.structured_securities;
  if (!structured || !holds(structured, values)) return undefined;
  return QUOTATIONS.find((quotation) => quotation === values[STANDARDS[standard].roles.quotation ?? '']) ?? 'unknown';
}

function outletsOf(table: TablePlan, { blankCells }: ImportSettings): Map<StandardId, Outlet[]> {
  const byStandard = new Map<StandardId, Outlet[]>();
  // A request sheet's blanks are questions not yet answered, whatever the setting.
  const mayClear = !isRequestSheet(table.columns);
  table.columns.forEach((column, index) => {
    for (const { target, reading } of column.outlets.filter((outlet) => !isIsinField(outlet.target))) {
      const field = fieldNamed(target);
      const clears = mayClear && (blankCells ? blankCells === 'erase' : column.mapping.official);
      const outlet = {
        afterEntryCost: column.fact?.afterEntryCost,
        index,
        field,
        clears,
        convert: converterFor(field, createConverter(field, reading, column)),
      };
      byStandard.set(field.standard, [...(byStandard.get(field.standard) ?? []), outlet]);
    }
  });
  // The product type decides the unit of some costs, so those are read last.
  const last = ({ field }: Outlet): number => Number(field.structuredUnit !== undefined);
  for (const outlets of byStandard.values()) outlets.sort((a, b) => last(a) - last(b));
  return byStandard;
}

/** A row says nothing about the fields that its version lacks, even if the file has empty columns for them. */
function lackedByVersion(standard: StandardId, outlets: Outlet[], { cells }: SourceRow): Set<string> | undefined {
  const { versions, roles } = STANDARDS[standard];
  const outlet = versions && outlets.find(({ field }) => field.id === roles.version?.id);
  if (!outlet) return undefined;
  const named = cellText(cells[outlet.index] ?? '').toUpperCase();
  return VERSIONS[standard].find(({ name, cell }) => [cell, name, `V${name}`].includes(named))?.lacks;
}

function readCells(
  plan: ImportPlan,
  contribution: Contribution,
  outlets: Outlet[],
  row: SourceRow,
  place: () => string,
): void {
  const lacking = lackedByVersion(contribution.standard, outlets, row);
  for (const { index, field, convert, clears, afterEntryCost } of outlets) {
    const cell = row.cells[index] ?? '';
    const converted = convert(cell, field.structuredUnit && quotationOf(contribution));
    if (converted.state !== 'blank') putCell(contribution, field.id, cellText(cell), converted);
    else if (converted.error) contribution.findings.push(whyBlank(field, cell, place()));
    else if ((clears && !lacking?.has(field.id)) || converted.notApplicable)
      putBlank(contribution, field.id, converted);

    const doubt = converted.state !== 'blank' && doubtAbout(plan, field, row, index, place);
    if (doubt) contribution.findings.push(doubt);

    if (afterEntryCost) contribution.sources[field.id] = { ...contribution.sources[field.id], afterEntryCost };
    if (contribution.document && converted.state === 'ok') {
      const rounding = roundingOf(field, cellText(cell), converted.value);
      if (rounding) contribution.sources[field.id] = { ...contribution.sources[field.id], rounding };
    }
  }
}

export function isinFault(text: string): string {
  if (text === '') return 'it has no ISIN';
  const shaped = isinShaped(text);
  return shaped ? `the check digit of the ISIN ${shaped} is wrong` : `"${cut(text, 40)}" is not an ISIN`;
}

/** Turns each row of one table into what it says about its ISIN, or into the reason why it is not saved. */
export function rowReader(plan: ImportPlan, table: TablePlan, settings: ImportSettings): (row: SourceRow) => ReadRow {
  const tableIndex = plan.tables.indexOf(table);
  const isinColumn = isinColumnOf(table);
  const isinField = fieldOf(plan.standard, STANDARDS[plan.standard].roles.isin);
  const outlets = new Map<StandardId, Outlet[]>([[plan.standard, []], ...outletsOf(table, settings)]);
  const isFromFileName = table.columns[isinColumn]?.fact?.fromFileName;
  const answer = isRequestSheet(table.columns) || undefined;
  const checks = columnChecks(table);

  return (row) => {
    const origin: Origin = { table: tableIndex, row: row.number, page: row.page };
    const place = (): string => placeOf(plan, origin);
    const reject = (rule: 'row.shape' | 'row.isin', cause: string): ReadRow => ({
      isin: null,
      rejection: finding(rule, isinField, `Not saved, ${place()}: ${cause.replace(/\.$/, '')}.`),
    });
    if (row.fault) return reject('row.shape', row.fault);
    const text = cellText(row.cells[isinColumn] ?? '');
    const isin = isinShaped(text);
    if (!isin || !isIsin(isin)) return reject('row.isin', isinFault(text));

    const contributions = (): Contribution[] =>
      [...outlets].map(([standard, ofStandard]) => {
        const contribution = emptyContribution(plan.document ? 'document' : 'row', standard, isin);
        contribution.origin = origin;
        contribution.document = plan.document;
        contribution.aside = standard !== plan.standard || undefined;
        contribution.insist = settings.insist;
        contribution.answer = answer;
        if (isFromFileName && !contribution.aside) contribution.findings.push(isinFromFileName(isinField, isin));
        readCells(plan, contribution, ofStandard, row, place);
        for (const check of checks) {
          const found = check(row.cells, place);
          if (found?.standard === standard) contribution.findings.push(found);
        }
        return qualifyByRow(contribution, place);
      });
    return { isin, contributions };
  };
}
