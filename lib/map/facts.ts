import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';

/** The fields that hold a fact of the trade, such as "ongoing charge": one for each standard that has it. */
export const fieldsFor = (fact: string): Field[] =>
  Object.values(STANDARDS).flatMap(({ id, headers }) => {
    const own = headers.facts[fact] ?? headers.rules.find((rule) => rule.fact === fact)?.to;
    return own ? fieldOf(id, own) : [];
  });

/** The first standard's field for a fact. */
export function fieldFor(fact: string): Field {
  const [field] = fieldsFor(fact);
  if (!field) throw new Error(`No standard has a field for ${fact}`);
  return field;
}
