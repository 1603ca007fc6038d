import type { ColumnProfile } from '@/lib/convert/types';
import { nameOf } from '@/lib/standards/fields';
import { type Candidate, CREDIBLE, type Evidence, keyOf } from './candidates';
import { isIsinField } from './plan';
import type { ColumnMapping } from './types';
import { labelOf } from './words';

const MOST_SUGGESTIONS = 3;
const LEAST_SUGGESTED = 0.3;
/** Two fields, or two columns, this near each other are a close call, which is never shown as sure. */
const CLOSE_CALL = 0.03;
const CLOSE_CALL_COST = 0.13;
/** A column whose best field is taken only falls back on one that is nearly as good. */
const FALLBACK_GAP = 0.15;
/** A number in a second-best field would be a wrong number that looks right. */
const FALLBACK_GAP_FOR_NUMBERS = 0.02;
/** An empty column gives way to one with values. */
const EMPTY_COLUMN_HANDICAP = 0.2;
/** A hidden column gives way to any visible one, even if its header is an official code. */
const HIDDEN_COLUMN_HANDICAP = 4;

interface Claim {
  index: number;
  candidate: Candidate;
  strength: number;
}

const rounded = (confidence: number): number => Math.round(confidence * 100) / 100;

/** A firm's choices come first, in their own order, then official codes, then the matcher's findings. */
function precedenceOf({ savedRank, settled }: Evidence): number {
  if (savedRank !== undefined) return 1e6 - 2 * savedRank;
  return settled ? 2 : 0;
}

/** For each column, whether another has the same header and the same likeliest field. */
function twinsAmong(columns: ColumnProfile[], evidence: Evidence[]): boolean[] {
  const keys = columns.map(({ column }, index) => {
    const best = evidence[index]?.candidates[0];
    return best && column.header && `${labelOf(column)} ${keyOf(best.field)}`;
  });
  return keys.map((key) => Boolean(key) && keys.indexOf(key) !== keys.lastIndexOf(key));
}

function claimsOf(evidence: Evidence, index: number, profile: ColumnProfile | undefined, hasTwin: boolean): Claim[] {
  const [best] = evidence.candidates;
  if (!best || (evidence.settled && evidence.noField)) return [];
  const isShown = !profile?.column.hidden || evidence.savedRank !== undefined;
  const usualGap = best.field.type === 'decimal' ? FALLBACK_GAP_FOR_NUMBERS : FALLBACK_GAP;
  // A column that a visible one or its twin replaces must not come back in a neighbouring field.
  const gap = isShown && !hasTwin ? usualGap : 0;
  const handicap = (profile?.filled ? 0 : EMPTY_COLUMN_HANDICAP) + (isShown ? 0 : HIDDEN_COLUMN_HANDICAP);
  return (evidence.settled ? [best] : evidence.candidates)
    .filter(({ confidence }) => confidence >= best.confidence - gap)
    .map((candidate) => ({ index, candidate, strength: precedenceOf(evidence) + candidate.confidence - handicap }));
}

/** Each field goes to the column with the strongest claim, and each column gets one field. Of equals, the first wins. */
function winnersOf(claims: Claim[]): Map<string, Claim> {
  const winners = new Map<string, Claim>();
  const served = new Set<number>();
  for (const claim of claims.toSorted((a, b) => b.strength - a.strength)) {
    const key = keyOf(claim.candidate.field);
    if (winners.has(key) || served.has(claim.index)) continue;
    winners.set(key, claim);
    served.add(claim.index);
  }
  return winners;
}

/** A claim that came near the winner's, on its column or its field, and was not met elsewhere. */
function rivalOf(won: Claim, claims: Claim[], winners: Map<string, Claim>, served: Set<number>): Claim | undefined {
  return claims.find((claim) => {
    if (claim === won || won.strength - claim.strength >= CLOSE_CALL) return false;
    if (claim.index === won.index) return !winners.has(keyOf(claim.candidate.field));
    return !served.has(claim.index) && winners.get(keyOf(claim.candidate.field)) === won;
  });
}

function suggestionsOf(candidates: Candidate[]): ColumnMapping['suggestions'] {
  return candidates
    .filter(({ confidence }) => confidence >= LEAST_SUGGESTED)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ field, confidence }) => ({ target: nameOf(field), confidence: rounded(confidence) }));
}

/** An alternative is never shown as likelier than the field that was preferred to it. */
const noSurerThan = (chosen: Candidate, others: Candidate[]): Candidate[] =>
  others.map((other) => ({ ...other, confidence: Math.min(other.confidence, chosen.confidence) }));

function applied(chosen: Candidate, others: Candidate[], { assumption }: Evidence): ColumnMapping {
  const confidence = rounded(chosen.confidence);
  return {
    target: nameOf(chosen.field),
    also: [],
    confidence,
    method: chosen.method,
    official: chosen.official ?? false,
    reason: chosen.reason,
    suggestions: suggestionsOf(noSurerThan(chosen, others)),
    ...(chosen.hint && { hint: chosen.hint }),
    ...(assumption && { assumption }),
  };
}

function unapplied(candidates: Candidate[], reason: string, method: ColumnMapping['method']): ColumnMapping {
  const suggestions = suggestionsOf(candidates);
  const confidence = suggestions[0]?.confidence ?? 0;
  return { target: null, also: [], confidence, method, official: false, reason, suggestions };
}

const doubted = (chosen: Candidate, others: Candidate[]): ColumnMapping =>
  unapplied([chosen, ...noSurerThan(chosen, others)], chosen.reason, 'none');

function unserved(
  { candidates, noField }: Evidence,
  holderOf: (candidate: Candidate) => string | undefined,
): ColumnMapping {
  const [best] = candidates;
  const holder = best && holderOf(best);
  // A field that another column holds is at best an even bet for this one.
  const offered = candidates
    .map((candidate) => (holderOf(candidate) ? { ...candidate, confidence: candidate.confidence / 2 } : candidate))
    .sort((a, b) => b.confidence - a.confidence);
  if (noField) return unapplied(offered, noField.reason, noField.method);
  if (!best || best.confidence < LEAST_SUGGESTED) {
    return unapplied([], 'Neither the header nor the values match a field.', 'none');
  }
  if (holder) {
    const reason = `It could be ${best.field.label}, but column ${holder} has that field.`;
    return { ...unapplied(offered, reason, 'none'), lostTo: holder };
  }
  return unapplied(offered, `${best.reason} That is not sure enough to apply.`, 'none');
}

/** Shares out the fields over one table's columns. */
export function assignFields(columns: ColumnProfile[], evidence: Evidence[], threshold: number): ColumnMapping[] {
  // Without its ISIN column a file is lost, so a stricter threshold does not count for that column.
  const thresholdFor = ({ field }: Candidate): number =>
    isIsinField(field) ? Math.min(threshold, CREDIBLE) : threshold;
  const reaches = (index: number, candidate: Candidate): boolean =>
    Boolean(evidence[index]?.settled) ||
    rounded(candidate.confidence) >= Math.max(thresholdFor(candidate), LEAST_SUGGESTED);
  const twins = twinsAmong(columns, evidence);
  const claims = evidence
    .flatMap((each, index) => claimsOf(each, index, columns[index], twins[index] ?? false))
    .filter(({ index, candidate }) => reaches(index, candidate));
  const winners = winnersOf(claims);
  const wonBy = new Map([...winners.values()].map((claim) => [claim.index, claim]));
  const served = new Set(wonBy.keys());
  const letterOf = (claim: Claim | undefined): string | undefined => claim && columns[claim.index]?.column.letter;

  return evidence.map((each, index) => {
    const won = wonBy.get(index);
    if (!won) {
      const mapping = unserved(each, ({ field }) => letterOf(winners.get(keyOf(field))));
      const best = claims.find((claim) => claim.index === index)?.candidate;
      const holder = best && winners.get(keyOf(best.field));
      const lostToChoice = holder && evidence[holder.index]?.savedRank !== undefined;
      return lostToChoice
        ? {
            ...mapping,
            displaced: applied(
              best,
              each.candidates.filter((other) => other !== best),
              each,
            ),
          }
        : mapping;
    }

    const others = each.candidates.filter((candidate) => candidate !== won.candidate);
    const rival = each.settled ? undefined : rivalOf(won, claims, winners, served);
    if (!rival) return applied(won.candidate, others, each);

    const doubt = rival.index === index ? rival.candidate.field.label : `column ${letterOf(rival)}`;
    const chosen = {
      ...won.candidate,
      confidence: won.candidate.confidence - CLOSE_CALL_COST,
      reason: `${won.candidate.reason} It is a close call with ${doubt}.`,
    };
    return reaches(index, chosen) ? applied(chosen, others, each) : doubted(chosen, others);
  });
}
