import type { Finding } from '@/lib/record/finding';
import type { FundRecord } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { finding } from './rules';
import { shown } from './wording';

/** Whether all share classes of a fund have the same value in this field. */
export const isFundLevel = ({ level }: Field): boolean =>
  level === 'fund' || level === 'umbrella' || level === 'company';

/** Compares each share class with those of its fund that it has been shown before. */
export class FundComparer {
  /** By fund and field, the first ISIN with each value. */
  private readonly funds = new Map<string, Map<string, [value: string, isin: string][]>>();

  compare({ standard, isin, values }: FundRecord): Finding[] {
    const key = values[STANDARDS[standard].dating.fundKey ?? ''];
    if (!key) return [];
    const fund = this.funds.get(key) ?? new Map<string, [string, string][]>();
    this.funds.set(key, fund);
    return Object.entries(values).flatMap(([id, value]) => {
      const field = fieldOf(standard, id);
      if (!isFundLevel(field)) return [];
      const known = fund.get(id) ?? [];
      // Two values are enough for any third to differ from one of them.
      if (known.length < 2 && known[0]?.[0] !== value) fund.set(id, [...known, [value, isin]]);
      const other = known.find(([text]) => text !== value);
      if (!other) return [];
      const message = `${field.label} is ${shown(field, value)} here, but ${shown(field, other[0])} for ${other[1]} of the same fund.`;
      return finding('fund.disagrees', field, message);
    });
  }
}
