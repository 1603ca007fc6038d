import type { ColumnProfile, ReadingChoice } from '@/lib/convert/types';
import { findField, isSameField } from '@/lib/standards/fields';
import type { Evidence } from './candidates';
import { displaced } from './choices';
import { headerOf, isDrift, isSameLayout, isSameOrExtended, type LastingHeader, lastingHeader } from './header-drift';
import type { ColumnChoice, ColumnMapping, SavedMapping } from './types';
import { holdsIsins, valueFit } from './value-evidence';
import { squash } from './words';

/** What a firm's earlier choices say of one column. */
export interface Recalled {
  choice: ColumnChoice;
  /** Of two columns that were given one field, the lower rank keeps it. */
  rank: number;
  onSameLayout: boolean;
}

interface Layout {
  exact: string[];
  lasting: LastingHeader[];
}

interface Hit extends Recalled {
  index: number;
  drifted: boolean;
  ofSameSource: boolean;
}

const layoutOf = (headers: string[]): Layout => ({ exact: headers.map(squash), lasting: headers.map(lastingHeader) });

const placesOf = <T>(items: T[], test: (item: T) => boolean): number[] =>
  items.flatMap((item, index) => (test(item) ? [index] : []));

/** The column that a saved header has drifted into. Among look-alikes ("TER 2024", "TER 2025") it keeps its place. */
function driftedPlace(saved: SavedMapping, then: Layout, now: Layout): number | undefined {
  const header = lastingHeader(saved.header);
  const alike = ({ lasting }: Layout): number[] => placesOf(lasting, (other) => isDrift(header, other));
  const [before, after] = [alike(then), alike(now)];
  if (after.length !== Math.max(1, before.length)) return undefined;

  const own = placesOf(then.exact, (text) => text === squash(saved.header))[saved.occurrence];
  const place = after[own === undefined ? 0 : before.indexOf(own)];
  // A header that stood beside the saved one is another column, not its drift.
  return place === undefined || then.exact.includes(now.exact[place] ?? '') ? undefined : place;
}

function compared(then: string[], now: string[]): Layout & { isSame: boolean; isUnchanged: boolean } {
  const isSame = isSameLayout(then, now);
  return { ...layoutOf(then), isSame, isUnchanged: isSame && isSameOrExtended(then, now) };
}

/** How one sender writes rates, dates and numbers says nothing about another's files. */
const withoutNotation = ({
  scale: _scale,
  dateOrder: _order,
  decimalMark: _mark,
  ...choice
}: ColumnChoice): ColumnChoice => choice;

function hitsIn(headers: string[], saved: SavedMapping[]): Hit[] {
  const now = layoutOf(headers);
  const layouts = new Map<string, Layout & { isSame: boolean; isUnchanged: boolean }>();
  return saved.flatMap((mapping) => {
    const key = JSON.stringify(mapping.layout);
    const then = layouts.get(key) ?? compared(mapping.layout, headers);
    layouts.set(key, then);

    const text = squash(mapping.header);
    if (text === '' && !(then.isSame && then.exact.length === now.exact.length)) return [];
    const wanted = lastingHeader(mapping.header);
    const exact = placesOf(now.exact, (other) => other === text)[mapping.occurrence];
    const index = exact ?? (text === '' ? undefined : driftedPlace(mapping, then, now));
    const found = index === undefined ? undefined : now.lasting[index];
    if (index === undefined || !found || !isDrift(wanted, found)) return [];
    // A choice that was saved for a header alone, without a file, is meant for every file.
    const isGeneral = mapping.layout.length === 1;
    const ofSameSource = !mapping.ofOtherSender && (mapping.choice.sender ? then.isSame : then.isUnchanged);
    const choice = ofSameSource || isGeneral ? mapping.choice : withoutNotation(mapping.choice);
    return [{ index, choice, ofSameSource, rank: 0, onSameLayout: then.isSame, drifted: exact === undefined }];
  });
}

/** The saved choice for each column of a table: by sender first, then by layout, then by exact header, then the newest. */
export function recall(columns: ColumnProfile[], saved: SavedMapping[]): (Recalled | undefined)[] {
  if (saved.length === 0) return [];
  const headers = columns.map(({ column }) => headerOf(column));
  const hits = hitsIn(headers, saved)
    .sort(
      (a, b) =>
        Number(b.ofSameSource) - Number(a.ofSameSource) ||
        Number(b.onSameLayout) - Number(a.onSameLayout) ||
        Number(a.drifted) - Number(b.drifted),
    )
    .map((hit, rank) => ({ ...hit, rank }));

  return columns.map((_, index) => {
    const own = hits.filter((hit) => hit.index === index);
    const [best] = own;
    // A later choice about the reading alone doesn't undo an earlier one about the field.
    const aimed = own.find(({ choice }) => choice.target !== undefined);
    return aimed && best
      ? { ...aimed, choice: { ...aimed.choice, ...best.choice, target: aimed.choice.target } }
      : best;
  });
}

/** A column's evidence with the firm's choice in first place. */
export function withSavedTarget(evidence: Evidence, profile: ColumnProfile, recalled: Recalled | undefined): Evidence {
  const target = recalled?.choice.target;
  if (!recalled || target === undefined) return evidence;
  const decided = { settled: true, savedRank: recalled.rank };
  if (target === null) {
    const reason = 'Your firm chose no field for this column before.';
    return { ...decided, candidates: evidence.candidates, noField: { reason, method: 'saved' } };
  }

  const field = findField(target.standard, target.id);
  // The same header over quite other values, in another kind of file or without any header, is another column.
  const isTrusted =
    (recalled.onSameLayout && profile.column.header !== '') || (field?.type === 'text' && !holdsIsins(profile));
  if (!field || (!isTrusted && valueFit(profile, field) === 'contradict')) return evidence;

  const found = evidence.candidates.find((candidate) => isSameField(candidate.field, field));
  const reason = `Your firm chose this field for the column before${recalled.onSameLayout ? '' : ', in another layout'}.`;
  const chosen = { ...found, field, confidence: recalled.choice.confidence ?? 1, method: 'saved' as const, reason };
  return { ...decided, candidates: [chosen, ...evidence.candidates.filter((candidate) => candidate !== found)] };
}

/** `confirmed` is left behind: it was said of one file's values. */
function hintOf(
  { scale, dateOrder, decimalMark, translations }: ColumnChoice,
  given: ReadingChoice = {},
): ReadingChoice {
  return {
    ...given,
    ...(scale && { scale }),
    ...(dateOrder && { dateOrder }),
    ...(decimalMark && { decimalMark }),
    ...(translations && { translations: { ...given.translations, ...translations } }),
  };
}

/** Adds what the firm chose beyond the field: how to read the values, and further fields to fill. */
export function withSavedReadings(mappings: ColumnMapping[], recalled: (Recalled | undefined)[]): ColumnMapping[] {
  const completed = mappings.map((mapping, index) => {
    const choice = recalled[index]?.choice;
    if (!choice || !mapping.target || (choice.target !== undefined && mapping.method !== 'saved')) return mapping;
    const hint = hintOf(choice, mapping.hint);
    return { ...mapping, also: choice.also ?? [], ...(Object.keys(hint).length > 0 && { hint }) };
  });
  const fillingMore = placesOf(completed, ({ also }) => also.length > 0);
  return fillingMore.reduce((current, index) => {
    const winner = current[index];
    return winner ? current.map((other) => (other === winner ? other : displaced(other, winner))) : current;
  }, completed);
}
