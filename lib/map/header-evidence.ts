import type { SourceColumn } from '@/lib/read/source';
import { findField } from '@/lib/standards/fields';
import { STANDARD_IDS } from '@/lib/standards/types';
import type { HeaderReading, Origin } from './header-reading';
import { readingsOf, type Sense } from './lexicon';
import {
  type Fact,
  factOf,
  type Pattern,
  patternsNamed,
  patternsWith,
  STRENGTH,
  type Strength,
  slotsOf,
} from './patterns';
import { NO_FIELD } from './vocabulary/no-field';
import { decisiveFor, harmlessFor, LEVELS, RULES_OUT, VENUES, vagueFor } from './vocabulary/qualifiers';

/** A fact that a header may name. */
export interface HeaderMatch {
  fact: Fact;
  strength: Strength;
  confidence: number;
  /** What weakens the match, each as a clause for the reason. */
  doubts: string[];
  /** The part of the doubt that is only due to words that the vocabulary lacks. */
  unknownCost: number;
}

/** What a concept that the pattern doesn't account for takes from the confidence. */
const COST = {
  /** A known concept makes it another fact: the "ticker" of an "index". */
  known: 0.35,
  unknown: 0.17,
  /** A one-word pattern has less to stand on. */
  unknownBesideOneWord: 0.3,
  vague: 0.12,
  aside: 0.08,
  /** A stray letter or digit, often a footnote mark. */
  mark: 0.07,
  /** "Benchmark 1" comes before "Benchmark 2". */
  first: 0.03,
  table: 0.14,
  level: 0.035,
  harmless: 0.004,
  misspelt: 0.07,
  /** A slot filled from outside the header. */
  borrowed: { header: 0, aside: 0, group: 0.015, table: 0.09 } satisfies Record<Origin, number>,
};

const NO_FIELD_PATTERNS = NO_FIELD.map(({ what, patterns }) => ({ what, patterns: slotsOf(patterns) }));

const fills = (reading: HeaderReading, slots: string[][]): boolean =>
  slots.every((slot) => slot.some((concept) => reading.has(concept)));

/** A guess at a misspelt word counts for a field that it fits, but not against one: "line" is no "link". */
const isUnknown = ({ known, misspelt }: Sense): boolean => !known || Boolean(misspelt);

function costOf(sense: Sense & { origin: Origin }, { fact, slots }: Pattern): number {
  const { concept, origin } = sense;
  const [field] = fact.fields;
  const type = field?.type ?? 'text';
  if (field && origin === 'table' && concept in RULES_OUT) return RULES_OUT[concept]?.(field) ? COST.known : 0;
  if (fact.allowed.has(concept) || slots.some((slot) => slot.includes(concept))) return 0;
  if (LEVELS.has(concept) && origin !== 'table') return COST.level;
  if (harmlessFor(type).has(concept)) return COST.harmless;
  if (decisiveFor(type).has(concept)) return COST.known;
  if (origin === 'group') return type === 'currency' && VENUES.has(concept) ? COST.table : COST.harmless;
  if (origin === 'table') return COST.table;
  if (vagueFor(type).has(concept) && type !== 'text') return COST.vague;
  if (concept === 'one') return COST.first;
  if (!isUnknown(sense)) return origin === 'aside' ? COST.unknown : COST.known;
  if (origin === 'aside') return COST.aside;
  if (/^[\p{L}\d]$/u.test(concept)) return COST.mark;
  return slots.length > 1 ? COST.unknown : COST.unknownBesideOneWord;
}

function weighed(pattern: Pattern, reading: HeaderReading): HeaderMatch | undefined {
  if (!fills(reading, pattern.slots)) return undefined;
  const used = pattern.slots.flatMap((slot) => slot.map((concept) => reading.get(concept)).find(Boolean) ?? []);

  const costs = [...reading.values()].map((sense) => costOf(sense, pattern));
  const slight = costs.filter((cost) => cost <= COST.level).reduce((sum, cost) => sum + cost, 0);
  const grave = costs.filter((cost) => cost > COST.level).reduce((sum, cost) => sum + cost, 0);
  // A group label alone says nothing of a column whose own header names something else.
  if (grave > 0 && used.length > 0 && used.every(({ origin }) => origin === 'group' || origin === 'table'))
    return undefined;
  const borrowed = Math.max(0, ...used.map(({ origin }) => COST.borrowed[origin]));
  const isMisspelt = used.some(({ misspelt }) => misspelt);
  const hasFurtherWords = [...reading.values()].some(
    ({ origin }, at) => origin !== 'table' && (costs[at] ?? 0) >= COST.mark,
  );
  const doubts = [
    ...(isMisspelt ? ['a word is cut short or misspelt'] : []),
    ...(hasFurtherWords ? ['it has further words'] : []),
  ];
  const cost = Math.min(slight, COST.level + 2 * COST.harmless) + grave + borrowed + (isMisspelt ? COST.misspelt : 0);
  const unknownCost = [...reading.values()]
    .filter(({ known }) => !known)
    .reduce((sum, sense) => sum + costOf(sense, pattern), 0);
  const { fact, strength } = pattern;
  return { fact, strength, confidence: STRENGTH[strength] - cost, doubts, unknownCost };
}

/** Headers that are a field's official name. Only a group label can still count against those. */
function byOfficialName({ header }: SourceColumn, [reading]: HeaderReading[]): HeaderMatch[] {
  const qualified = STANDARD_IDS.map((standard) => findField(standard, header.trim()))
    .flatMap((field) => (field?.qualifier ? [field] : []))
    .map((field): Pattern => ({ fact: factOf(field), slots: [], strength: 'key' }));
  const context = [...(reading?.values() ?? [])].filter(({ origin }) => origin === 'group' || origin === 'table');
  const contextOnly: HeaderReading = new Map(context.map((sense) => [sense.concept, sense]));
  return [...patternsNamed(header), ...qualified].flatMap((pattern) => {
    const allowed = new Set(readingsOf(pattern.fact.fields[0]?.label ?? '')[0]?.map(({ concept }) => concept));
    return weighed({ ...pattern, slots: [], fact: { ...pattern.fact, allowed } }, contextOnly) ?? [];
  });
}

/** Every fact that a column's header may name. One fact can come up more than once. */
export function matchHeader(column: SourceColumn, readings: HeaderReading[]): HeaderMatch[] {
  const byConcepts = readings.flatMap((reading) =>
    [...reading.keys()].flatMap(patternsWith).flatMap((pattern) => weighed(pattern, reading) ?? []),
  );
  return [...byOfficialName(column, readings), ...byConcepts].filter(({ confidence }) => confidence > COST.unknown);
}

/** What the header names, if that is a kind of thing that has no field. */
export function namesNoField(readings: HeaderReading[]): string | undefined {
  const fits = (slots: string[][]): boolean => readings.some((reading) => fills(reading, slots));
  return NO_FIELD_PATTERNS.find(({ patterns }) => patterns.some(fits))?.what;
}
