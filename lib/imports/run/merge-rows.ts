import { finding } from '@/lib/check/rules';
import { displayValue } from '@/lib/convert/display';
import {
  type Contribution,
  contentOf,
  copyCell,
  filledIds,
  givenIds,
  type Origin,
  withOnly,
} from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { groupOf, groupsOf, marketOf } from '@/lib/record/groups';
import { rowScopeOf, scopeName } from '@/lib/record/scopes';
import { statementsOf } from '@/lib/record/statements';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { dropUnplacedTexts } from './qualifiers';

type Rows = [Contribution, ...Contribution[]];
type PlaceOf = (origin?: Origin) => string;

const OTHERS_SHOWN = 3;

/** Only the dates of a row's statements are of interest here. */
const ANY_SOURCE = { id: '', position: 0, day: '' };

const isScoped = ({ standard }: Contribution, id: string): boolean => groupOf(standard, id).isScoped === true;

function scopeOf(row: Contribution): string {
  const rowScope = rowScopeOf(row);
  return (rowScope && scopeName(rowScope, row.values)) ?? '';
}

/** The cells from which the fold reads a row's dates and switches. */
const contextIds = ({ standard }: Contribution): string[] => [
  ...groupsOf(standard).flatMap(({ date }) => date ?? []),
  ...STANDARDS[standard].roles.switches,
];

const contextOf = (row: Contribution): string =>
  [...contextIds(row).map((id) => row.values[id]), marketOf(row) ?? ''].join('|');

function groupBy(rows: Contribution[], keyOf: (row: Contribution) => string): Rows[] {
  const groups = new Map<string, Rows>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** The first row wins, and the others fill its blanks. */
function merge(rows: Rows): Contribution {
  const [first] = rows;
  const merged: Contribution = { ...first, values: {}, flagged: {}, sources: {}, findings: [] };
  for (const row of rows) {
    for (const id of filledIds(row).filter((other) => contentOf(merged, other) === '')) {
      copyCell(row, merged, id);
      const source = row === first ? row.sources[id] : { ...row.sources[id], origin: row.origin };
      if (source) merged.sources[id] = source;
    }
  }
  merged.cleared = [...new Set(rows.flatMap(({ cleared }) => cleared))].filter((id) => contentOf(merged, id) === '');
  for (const id of merged.cleared) {
    const source = rows.find(({ sources }) => id in sources)?.sources[id];
    if (source) merged.sources[id] = source;
  }
  return merged;
}

/** Rows that name no exchange may be different listings, so only the first that has one counts. */
function withoutMixing(rows: Rows): Rows {
  if (rowScopeOf(rows[0])?.kind !== 'listing' || scopeOf(rows[0]) !== '') return rows;
  return [rows.find((row) => filledIds(row).some((id) => isScoped(row, id))) ?? rows[0]];
}

/** Rows of the same dates: the first with all that they share, then one for each further period or listing. */
function mergeAlike(rows: Rows): Contribution[] {
  const only = (row: Contribution, test: (id: string) => boolean): Contribution =>
    withOnly(row, givenIds(row).filter(test));
  const context = contextIds(rows[0]);
  const [first, ...further] = groupBy(rows, scopeOf).map((ofScope) => {
    const scoped = merge(withoutMixing(ofScope));
    return only(scoped, (id) => isScoped(scoped, id) || context.includes(id));
  });
  const [head, ...tail] = rows.map((row) => only(row, (id) => !isScoped(row, id)));
  return head && first ? [merge([head, first, ...tail]), ...further] : [];
}

/** Rows that give one cell different values for the same date. */
function disagreements(rows: Contribution[], placeOf: PlaceOf): Finding[] {
  const said = new Map<
    string,
    { row: Contribution; id: string; scope: string; places: Map<string, string>; invalid: string[] }
  >();
  for (const row of rows) {
    for (const { ids, stamp } of statementsOf(row, ANY_SOURCE)) {
      if (stamp.unreported) continue;
      const scope = isScoped(row, ids[0] ?? '') ? scopeOf(row) : '';
      for (const id of ids) {
        const content = contentOf(row, id);
        if (content === '' || id === STANDARDS[row.standard].roles.generatedAt) continue;
        const key = `${id} ${scope} ${stamp.date} ${stamp.general} ${stamp.market}`;
        const cell = said.get(key) ?? { row, id, scope, places: new Map(), invalid: [] as string[] };
        said.set(key, cell);
        if (!cell.places.has(content)) cell.places.set(content, placeOf(row.origin));
        if (cell.places.size > 1 && row.flagged[id]?.state === 'invalid') cell.invalid.push(content);
      }
    }
  }
  return [...said.values()]
    .filter(({ places }) => places.size > 1)
    .map(({ row, id, scope, places, invalid }) => {
      const field = fieldOf(row.standard, id);
      const [kept, ...others] = [...places].map(([text, place]) => `${displayValue(field, text)} (${place})`);
      const more = others.length > OTHERS_SHOWN ? ` and ${others.length - OTHERS_SHOWN} more` : '';
      const message = `The rows of this ISIN disagree: ${kept} was kept, not ${others.slice(0, OTHERS_SHOWN).join(', ')}${more}.`;
      const isUnnamedListing = rowScopeOf(row)?.kind === 'listing' && isScoped(row, id) && scope === '';
      if (isUnnamedListing) return finding('row.repeated_listing', field, message);
      const sides = [...places]
        .slice(0, 1 + OTHERS_SHOWN)
        .filter(([value], at) => at === 0 || !invalid.includes(value))
        .map(([value, place]) => ({ value, place }));
      return { ...finding('row.repeated', field, message), rows: { scope, sides } };
    });
}

/**
 * One file's rows for one ISIN and standard, as one contribution. Rows of the same dates merge. Those with other dates,
 * or for another market, period or listing, stay rows of their own for the fold to weigh.
 */
export function mergeRows(rows: Rows, placeOf: PlaceOf): Contribution {
  if (rows.length === 1) return rows[0];
  dropUnplacedTexts(rows, placeOf);
  const [merged = rows[0], ...further] = groupBy(rows, contextOf).flatMap(mergeAlike);
  const found = [...rows.flatMap(({ findings }) => findings), ...disagreements(rows, placeOf)];
  const findings = [...new Map(found.map((it) => [`${it.rule} ${it.fieldId} ${it.rows?.scope ?? ''}`, it])).values()];
  return { ...merged, findings, further: further.length > 0 ? further : undefined };
}
