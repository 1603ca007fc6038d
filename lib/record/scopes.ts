import { holds, type Values } from '@/lib/standards/conditions';
import type { RowScope } from '@/lib/standards/dating';
import { STANDARDS } from '@/lib/standards/standards';
import { contentOf, copyCell, filledIds } from './contribution';
import { scopedIdsOf } from './groups';
import { emptyPart, type FundRecord, type Part } from './types';

/** One of a record's periods or listings. */
export interface Scope {
  key: string;
  /** Such as "XLON GBP" or "2025-01-01 to 2025-12-31". An unnamed one has none. */
  name: string | undefined;
  part: Part;
}

/** The key of what a source says without naming a period or listing. A record has only one unnamed period. */
export const unnamedKey = ({ kind }: RowScope, source: string): string => (kind === 'period' ? '?' : `?${source}`);

export const isUnnamed = (key: string): boolean => key.startsWith('?');

export const rowScopeOf = ({ standard }: Pick<FundRecord, 'standard'>): RowScope | undefined =>
  STANDARDS[standard].dating.rowScope;

/** A period's end, or a listing's exchange. */
export const mainNameOf = ({ namedBy }: RowScope, values: Values): string | undefined =>
  namedBy.map((id) => values[id]).find(Boolean);

export function scopeName(rowScope: RowScope, values: Values): string | undefined {
  const [main, detail] = [mainNameOf(rowScope, values), values[rowScope.distinguishedBy]];
  if (!main || !detail) return main;
  return rowScope.kind === 'period' ? `${detail} to ${main}` : `${main} ${detail}`;
}

const lastPosition = ({ part }: Scope): number => Math.max(0, ...(part.stamps ?? []).map(([it]) => it.position));

/** When a file last dated something in it, in a form that sorts. */
const lastDated = ({ part }: Scope): string =>
  (part.stamps ?? [])
    .map(([{ date, position }]) => (date ? `${date} ${String(position).padStart(16, '0')}` : ''))
    .sort()
    .at(-1) ?? '';

function orderPeriods(rowScope: RowScope, named: Scope[], unnamed: Scope[]): Scope[] {
  const end = ({ part }: Scope): string => mainNameOf(rowScope, part.values) ?? '';
  named.sort((a, b) => end(b).localeCompare(end(a)) || (a.name ?? '').localeCompare(b.name ?? ''));
  // Costs whose period is missing from the latest file come first, so that the gap is seen and can be filled.
  const isLatest = (scope: Scope): boolean => named.every((other) => lastDated(scope) > lastDated(other));
  return [...unnamed.filter(isLatest), ...named];
}

function orderListings({ primaryWhen }: RowScope, named: Scope[], unnamed: Scope[]): Scope[] {
  const isMarked = ({ part }: Scope): number => Number(primaryWhen !== undefined && holds(primaryWhen, part.values));
  unnamed.sort((a, b) => lastPosition(b) - lastPosition(a));
  return [...named, ...unnamed].sort((a, b) => isMarked(b) - isMarked(a));
}

/** A record's periods, latest first, or its listings, the primary one first. */
export function scopesOf(record: FundRecord): Scope[] {
  const rowScope = rowScopeOf(record);
  if (!rowScope || !record.scoped) return [];
  const all = Object.entries(record.scoped)
    .filter(([, part]) => filledIds(part).length + Object.keys({ ...part.edited, ...part.blanks }).length > 0)
    .map(([key, part]) => ({ key, part, name: scopeName(rowScope, part.values) }));
  if (all.length < 2) return all;
  const inUse = all.filter(({ part }) => filledIds(part).length > 0);
  if (inUse.length === 0) return all.slice(-1);
  // A corrected date or exchange can give two the same name. The one that was spoken of last counts.
  const named = inUse.filter(
    (scope) =>
      scope.name && !all.some((other) => other.name === scope.name && lastPosition(other) > lastPosition(scope)),
  );
  const unnamed = inUse.filter(({ name }) => !name);
  return (rowScope.kind === 'period' ? orderPeriods : orderListings)(rowScope, named, unnamed);
}

/** The key of the period or listing that these cells name, if they name one: a known one's, else a new one. */
export function keyNamedBy(record: FundRecord, values: Values): string | undefined {
  const rowScope = rowScopeOf(record);
  const name = rowScope && scopeName(rowScope, values);
  if (!rowScope || !name || !record.scoped || Object.hasOwn(record.scoped, name)) return name;
  const alike = Object.entries(record.scoped).filter(([, part]) => {
    const id = rowScope.namedBy.find((other) => other in values && other in part.values);
    return id !== undefined && values[id] === part.values[id];
  });
  const detail = values[rowScope.distinguishedBy];
  const detailOf = ([, part]: [string, Part]): string | undefined => part.values[rowScope.distinguishedBy];
  // "XLON" alone means "XLON GBP" only if there is no other listing in London.
  const fitting = alike.filter((scope) => detail === undefined || detailOf(scope) === undefined);
  const [key = name] =
    alike.find((scope) => detailOf(scope) === detail) ?? (fitting.length === 1 ? fitting[0] : []) ?? [];
  return key;
}

/** Makes the record's own cells repeat this period or listing. */
export function showScope(record: FundRecord, scope: Scope | undefined): void {
  const ids = scopedIdsOf(record.standard);
  const part = scope?.part ?? emptyPart();
  for (const id of ids) {
    copyCell(part, record, id);
    const overridden = part.edited[id];
    if (overridden) record.edited[id] = overridden;
    else if (id in record.edited) delete record.edited[id];
  }
  record.fromDocument = [...record.fromDocument.filter((id) => !ids.includes(id)), ...part.fromDocument];
  if (record.blanks || part.blanks) {
    const others = Object.entries(record.blanks ?? {}).filter(([id]) => !ids.includes(id));
    record.blanks = { ...Object.fromEntries(others), ...part.blanks };
  }
  if (scope) record.scope = scope.key;
  else delete record.scope;
}

/** The part that keeps a cell: for a field of a period or listing the one with this key, else the record itself. */
export function partOf(record: FundRecord, id: string, key = record.scope): Part | undefined {
  if (!scopedIdsOf(record.standard).includes(id)) return record;
  return key === undefined ? undefined : record.scoped?.[key];
}

export function contentIn(record: FundRecord | undefined, id: string, key?: string): string {
  const part = record && partOf(record, id, key);
  return part ? contentOf(part, id) : '';
}

/** All of a record's parts, each with its key. The record's own has none. */
export const partsOf = (record: FundRecord): [string | undefined, Part][] => [
  [undefined, record],
  ...Object.entries(record.scoped ?? {}),
];
