import type { FundRecord } from '@/lib/record/types';
import { LINKS } from '@/lib/standards/crosswalk';
import { fieldNamed } from '@/lib/standards/fields';
import type { Link } from '@/lib/standards/shared-facts';
import { perStandard } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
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

/** A structured security's cost may be an amount in its EMT, and then has no counterpart. */
export const inLinkedUnit = (field: Field, record: FundRecord | undefined): boolean =>
  !field.structuredUnit || isRate(field, record?.values) === isRate(field);
