import { finding } from '@/lib/check/rules';
import { displayValue } from '@/lib/convert/display';
import { type Contribution, contentOf, copyCell, filledIds, type Origin } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { otherMarketIn } from '@/lib/record/markets';
import { PERIODS } from '@/lib/record/period';
import { referenceDateOf } from '@/lib/record/rows';
import { fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';

const OTHERS_SHOWN = 3;

const dateOf = (row: Contribution): string => referenceDateOf(row) ?? '';

const periodOf = (row: Contribution): string =>
  PERIODS[row.standard].dateIds
    .map((id) => row.values[id] ?? '')
    .join(' ')
    .trim();

const isListing = ({ standard }: Contribution, id: string): boolean => fieldOf(standard, id).level === 'listing';

/** For each row, the fields in which it has no say: what only others report, or an earlier period's costs. */
function ignoredFields(rows: Contribution[], { standard }: Contribution): (row: Contribution) => Set<string> {
  const reported = SWITCHES[standard].filter(({ id }) => rows.some((row) => row.values[id] === 'Y'));
  const otherMarket = otherMarketIn(rows);
  const latestPeriod = rows.map(periodOf).sort().at(-1);
  return (row) =>
    new Set([
      ...otherMarket(row),
      ...reported.flatMap(({ id, fieldIds }) => (row.values[id] === 'N' ? [id, ...fieldIds] : [])),
      ...(periodOf(row) && periodOf(row) !== latestPeriod ? PERIODS[standard].fieldIds : []),
    ]);
}

function disagreement(merged: Contribution, id: string, others: Map<string, string>, kept: string): Finding {
  const field = fieldOf(merged.standard, id);
  const listed = [...others].slice(0, OTHERS_SHOWN).map(([text, place]) => `${displayValue(field, text)} (${place})`);
  const more = others.size > OTHERS_SHOWN ? ` and ${others.size - OTHERS_SHOWN} more` : '';
  const value = displayValue(field, contentOf(merged, id));
  const message = `The rows of this ISIN disagree: ${value} (${kept}) was kept, not ${listed.join(', ')}${more}.`;
  return finding(field.level === 'listing' ? 'row.repeated_listing' : 'row.repeated', field, message);
}

/**
 * One file's rows for one ISIN and standard, as one contribution. The latest reference date wins, else the first row,
 * and the others fill its blanks. A listing and a period are taken whole from one row, so that no two get mixed.
 */
export function mergeRows(rows: [Contribution, ...Contribution[]], placeOf: (origin?: Origin) => string): Contribution {
  if (rows.length === 1) return rows[0];
  const ranked = rows.toSorted((a, b) => dateOf(b).localeCompare(dateOf(a)));
  const first = ranked[0] ?? rows[0];
  const merged: Contribution = { ...first, values: {}, flagged: {}, sources: {} };
  const ignoredIn = ignoredFields(ranked, first);
  const listing = ranked.find((row) => filledIds(row).some((id) => isListing(row, id)));
  const blankSince = new Map<string, string>();
  const others = new Map<string, Map<string, string>>();

  for (const row of ranked) {
    const silenced = ignoredIn(row);
    for (const id of filledIds(row)) {
      if (silenced.has(id) || (blankSince.get(id) ?? '') > dateOf(row)) continue;
      const [kept, offered] = [contentOf(merged, id), contentOf(row, id)];
      if (kept === '' && (row === listing || !isListing(row, id))) {
        copyCell(row, merged, id);
        const source = row === first ? row.sources[id] : { ...row.sources[id], origin: row.origin };
        if (source) merged.sources[id] = source;
      } else if (kept !== '' && kept !== offered && id !== STANDARDS[row.standard].roles.generatedAt) {
        const known = others.get(id) ?? new Map<string, string>();
        others.set(id, known.has(offered) ? known : known.set(offered, placeOf(row.origin)));
      }
    }
    for (const id of row.cleared) if (!silenced.has(id) && !blankSince.has(id)) blankSince.set(id, dateOf(row));
  }

  merged.cleared = [...blankSince.keys()].filter((id) => contentOf(merged, id) === '');
  merged.findings = [
    ...new Map(rows.flatMap((row) => row.findings).map((found) => [`${found.rule} ${found.fieldId}`, found])).values(),
    ...[...others].map(([id, texts]) =>
      disagreement(merged, id, texts, placeOf(merged.sources[id]?.origin ?? first.origin)),
    ),
  ];
  return merged;
}
