import Decimal from 'decimal.js';
import type { Finding } from '@/lib/record/finding';
import { isDecimal } from '@/lib/standards/decimals';
import type { Field } from '@/lib/standards/types';
import { finding } from './rules';
import { shown } from './wording';

const FACTOR = 10;
/** Below a tenth of a percent, a tenfold change is noise. */
const SMALLEST_FEE = '0.001';

const FEE = /\b(fees?|costs?|charges?|TER|RIY)\b/i;
/** Performance fees swing from year to year, so a jump in them is no sign of a wrong scale. */
const ERRATIC = /incidental|performance fees?( applied)?$/i;

export const isFee = ({ unit, label }: Field): boolean => unit === 'fraction' && FEE.test(label);

const isSteadyFee = (field: Field): boolean => isFee(field) && (/^TER/.test(field.label) || !ERRATIC.test(field.label));

/** A fee that jumps or falls tenfold between uploads was probably read, or written, in another scale. */
export function checkChange(field: Field, before: string, after: string): Finding | undefined {
  if (!isSteadyFee(field) || !isDecimal(before) || !isDecimal(after)) return undefined;
  const [was, is] = [new Decimal(before).abs(), new Decimal(after).abs()];
  const [smaller, larger] = was.lt(is) ? [was, is] : [is, was];
  if (smaller.isZero() || larger.lt(SMALLEST_FEE) || larger.lt(smaller.times(FACTOR))) return undefined;
  const change = `${was.lt(is) ? 'rose' : 'fell'} from ${shown(field, before)} to ${shown(field, after)}`;
  return finding('upload.fee_jump', field, `${field.label} ${change}.`);
}
