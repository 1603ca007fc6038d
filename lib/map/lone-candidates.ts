import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { type Candidate, CREDIBLE, keyOf } from './candidates';
import { twinsOf } from './patterns';

const LONE_CONFIDENCE = 0.72;
/** What the rest of the header, with the values, must be worth. */
const LEAST_AT_BEST = 0.74;
/** A column with less than this is no rival. */
const LEAST_RIVAL = 0.5;

const FACT_BY_FIELD = new Map(
  Object.values(STANDARDS).flatMap(({ id: standard, headers }) =>
    (headers.commonFields ?? []).flatMap((ids) =>
      ids
        .map((id) => fieldOf(standard, id))
        .flatMap((field) => [field, ...twinsOf(field)])
        .map((field) => [keyOf(field), ids] as const),
    ),
  ),
);

/**
 * A word that we don't know may make a header another fact. But most lists carry the common facts, so where no other
 * column could be the custodian, "Nominated custodian" is. Takes each column's candidates, best first.
 */
export function withLoneCandidates(columns: Candidate[][]): Candidate[][] {
  const facts = columns.map(([best]) =>
    best && best.confidence >= LEAST_RIVAL ? FACT_BY_FIELD.get(keyOf(best.field)) : undefined,
  );
  return columns.map((candidates, index) => {
    const [best, ...others] = candidates;
    const fact = facts[index];
    if (!best || !fact || best.confidence >= CREDIBLE || (best.atBest ?? 0) < LEAST_AT_BEST) return candidates;
    if (facts.indexOf(fact) !== facts.lastIndexOf(fact)) return candidates;
    const reason = `${best.reason} No other column could be that.`;
    return [{ ...best, confidence: LONE_CONFIDENCE, reason }, ...others];
  });
}
