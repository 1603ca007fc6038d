import { LINKS, TEMPLATE_IDS } from '@/lib/standards/crosswalk';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import type { FieldRule } from '@/lib/standards/headers';
import { STANDARDS } from '@/lib/standards/standards';
import { type Field, STANDARD_IDS } from '@/lib/standards/types';
import { keyOf } from './candidates';
import { fieldsFor } from './facts';
import { readingsOf } from './lexicon';
import { FIELD_RULES } from './vocabulary';
import { squash } from './words';

/** How firmly wording points to a fact, before anything else is weighed. */
export const STRENGTH = { label: 0.98, key: 0.97, sure: 0.96, reworded: 0.88, likely: 0.86, weak: 0.6 } as const;
export type Strength = keyof typeof STRENGTH;

/** A fact and its fields: one for each standard that has it, the most exact first. */
export interface Fact extends Pick<FieldRule, 'shape' | 'unique' | 'homeOnly'> {
  fields: Field[];
  allowed: Set<string>;
}

/** Concepts that together name a fact. Any one concept of a slot fills it. */
export interface Pattern {
  fact: Fact;
  slots: string[][];
  strength: Strength;
}

/** Fields that make sense only under their official id, or for one country. */
const isTechnical = (field: Field): boolean =>
  field.qualifiedBy === 'country' || Boolean(STANDARDS[field.standard].headers.ids?.technical.test(field.id));

export const slotsOf = (patterns: string | undefined): string[][][] =>
  patterns?.split(',').map((pattern) =>
    pattern
      .trim()
      .split(' ')
      .map((slot) => slot.split('|')),
  ) ?? [];

/** What each of the standards' rules points to. */
export const RULE_FACTS = FIELD_RULES.map((rule) => {
  const others = (rule.fact ? fieldsFor(rule.fact) : []).filter(({ standard }) => standard !== rule.standard);
  return { ...rule, fields: [fieldOf(rule.standard, rule.to), ...others], allowed: new Set(rule.allow?.split(' ')) };
});

function rulePatterns(rule: (typeof RULE_FACTS)[number]): Pattern[] {
  const patterns = (['sure', 'likely', 'weak'] as const).flatMap((strength) =>
    slotsOf(rule[strength]).map((slots) => ({ fact: rule, slots, strength })),
  );
  if (!rule.dated) return patterns;
  const date = {
    fields: [fieldOf(rule.standard, rule.dated)],
    allowed: new Set([...rule.allowed, 'reference', 'calculation']),
  };
  return [...patterns, ...patterns.map((pattern) => ({ ...pattern, fact: date, slots: [...pattern.slots, ['date']] }))];
}

function linkedFields(relations: string[]): Map<string, Field[]> {
  const linked = new Map<string, Field[]>();
  for (const { from, to } of LINKS.filter(({ relation }) => relations.includes(relation))) {
    linked.set(keyOf(from), [...(linked.get(keyOf(from)) ?? []), fieldNamed(to)]);
    linked.set(keyOf(to), [...(linked.get(keyOf(to)) ?? []), fieldNamed(from)]);
  }
  return linked;
}

const TWINS = linkedFields(['same']);
const RELATIVES = linkedFields(['same', 'related']);

/** The fields of other standards that hold exactly this field's fact. */
export const twinsOf = (field: Field): Field[] => TWINS.get(keyOf(field)) ?? [];

/** The fields of other standards that hold this field's fact, or one like it. */
export const relativesOf = (field: Field): Field[] => RELATIVES.get(keyOf(field)) ?? [];

export const factOf = (field: Field): Fact => ({ fields: [field, ...twinsOf(field)], allowed: new Set() });

const withoutNumber = (code: string): string => code.replace(/^\d{5}_/, '');

/** Every official wording of each field: its label, its key, and a template's code without the number. */
function officialNames(): Pattern[] {
  const named = (field: Field, name: string, strength: Strength): Pattern => ({
    fact: factOf(field),
    slots: [[name]],
    strength,
  });
  const own = STANDARD_IDS.flatMap((id) => STANDARDS[id].fields).flatMap((field) => {
    const codes = STANDARDS[field.standard].headers.ids
      ? []
      : [field.code, ...(field.formerCodes ?? [])].map(withoutNumber);
    const others = [field.key, ...(field.formerLabel ? [field.formerLabel] : []), ...codes];
    return [named(field, field.label, 'label'), ...others.map((name) => named(field, name, 'key'))];
  });
  const byTemplateId = TEMPLATE_IDS.flatMap(({ target, label }) =>
    target ? named(fieldNamed(target), label, 'key') : [],
  );
  return [...own, ...byTemplateId];
}

/** An official label's concepts, so that it is also known in another order or language. */
function reworded(field: Field): Pattern[] {
  const concepts = new Set(readingsOf(field.label)[0]?.map(({ concept }) => concept));
  concepts.delete('flag');
  // These stand for many unlike words, so they can't stand for a label's.
  const isBlurred = concepts.has('plain') || concepts.has('another');
  if (isTechnical(field) || isBlurred || concepts.size === 0) return [];
  return [{ fact: factOf(field), slots: [...concepts].map((concept) => [concept]), strength: 'reworded' }];
}

function indexed(patterns: Pattern[], keysOf: (pattern: Pattern) => string[]): Map<string, Pattern[]> {
  const index = new Map<string, Pattern[]>();
  for (const pattern of patterns) {
    for (const key of keysOf(pattern)) index.set(key, [...(index.get(key) ?? []), pattern]);
  }
  return index;
}

const BY_NAME = indexed(officialNames(), ({ slots }) => [squash(slots[0]?.[0] ?? '')]);
const BY_CONCEPT = indexed(
  [...RULE_FACTS.flatMap(rulePatterns), ...STANDARD_IDS.flatMap((id) => STANDARDS[id].fields).flatMap(reworded)],
  ({ slots }) => slots[0] ?? [],
);

/** The fields that have this text as an official name. */
export const patternsNamed = (text: string): Pattern[] => BY_NAME.get(squash(text)) ?? [];

/** The patterns whose first slot this concept fills. */
export const patternsWith = (concept: string): Pattern[] => BY_CONCEPT.get(concept) ?? [];
