import type { FundRecord } from '@/lib/record/types';
import { LINKS, type Link } from '@/lib/standards/crosswalk';
import { fieldNamed } from '@/lib/standards/fields';
import { perStandard } from '@/lib/standards/standards';
import type { Field, FieldName } from '@/lib/standards/types';
import { isRate } from './wording';

/** A link of the crosswalk, seen from one of its ends. */
export interface Counterpart {
  own: Field;
  other: Field;
  link: Link;
  /** Whether the link, and so its translation, runs from `own` to `other`. */
  outward: boolean;
}

/** For each standard, its fields that another standard also knows; exact links first. */
export const COUNTERPARTS = perStandard(({ id }) =>
  LINKS.flatMap((link): Counterpart[] => {
    const [from, to] = [fieldNamed(link.from), fieldNamed(link.to)];
    if (from.standard === id) return [{ own: from, other: to, link, outward: true }];
    return to.standard === id ? [{ own: to, other: from, link, outward: false }] : [];
  }).sort((a, b) => Number(a.link.relation === 'related') - Number(b.link.relation === 'related')),
);

/** A test for the fields named, each as "standard id". */
export function among(...names: string[]): (field: FieldName) => boolean {
  const known = new Set(names);
  return ({ standard, id }) => known.has(`${standard} ${id}`);
}

/** Linked by topic only: the value of one says nothing certain about the other. */
export const isLooselyLinked = among(
  'openfunds OFST160040', // Type Of EU Directive
  'openfunds OFST351295', // Is Money Market Fund
  'openfunds OFST010630', // Is Leveraged
);

/** A structured security's cost may be an amount in its EMT, and then has no counterpart. */
export const inLinkedUnit = (field: Field, record: FundRecord | undefined): boolean =>
  !field.structuredUnit || isRate(field, record?.values) === isRate(field);
