import { isFee } from '@/lib/check/across-uploads';
import { isRate } from '@/lib/check/wording';
import type { Topic } from '@/lib/contract/schemas/delivery';
import type { Values } from '@/lib/standards/conditions';
import type { Field } from '@/lib/standards/types';
import type { FileRows } from './file-rows';

export interface CellChange {
  id: string;
  row: string;
  before: string;
  after: string;
  /** The two rows. One is empty if the other has no partner. */
  was: Values;
  is: Values;
}

export const isCorrection = (file: FileRows, { id, was, is }: CellChange): boolean =>
  file.isinOf(is) !== undefined && file.isCorrected(id, was, is);

export const isRateIn = (field: Field, { after, was, is }: CellChange): boolean => isRate(field, after ? is : was);

const RISK_CLASS = /\b(SR?RI|MRM|CRM)\b|^Risk Tolerance/;
/** Below a tenth of a percent, a doubling is noise. */
const SMALLEST_FEE = 0.001;

export function topicOf(field: Field): Topic {
  if (isFee(field)) return 'fee';
  return RISK_CLASS.test(field.label) && (field.type === 'integer' || field.type === 'code') ? 'risk' : 'other';
}

/** A fee that doubled or halved, or a risk class that moved by two. */
export function isJump(topic: Topic, before: string, after: string): boolean {
  if (topic === 'other' || before === '' || after === '') return false;
  // A text gives NaN, which passes none of these tests.
  const was = Number(before);
  const is = Number(after);
  const step = Math.abs(is - was);
  if (topic === 'risk') return step >= 2;
  return Math.max(Math.abs(was), Math.abs(is)) >= SMALLEST_FEE && step >= Math.min(Math.abs(was), Math.abs(is));
}

/** Each earlier row with the later one of its name. A row without a partner is paired with an empty one. */
function pairsOf(file: FileRows, before: Values[], after: Values[]): [name: string, Values, Values][] {
  if (before.length === 1 && after.length === 1) return [['', before[0] as Values, after[0] as Values]];
  const unpaired = [...after];
  const pairs = before.map((row): [string, Values, Values] => {
    const name = file.nameOf(row);
    const at = unpaired.findIndex((other) => file.nameOf(other) === name);
    return [name, row, at < 0 ? {} : (unpaired.splice(at, 1)[0] as Values)];
  });
  return [...pairs, ...unpaired.map((row): [string, Values, Values] => [file.nameOf(row), {}, row])];
}

/** The cells in which one ISIN's rows differ. */
export function compareRows(file: FileRows, earlier: Values[], later: Values[]): CellChange[] {
  const changes: CellChange[] = [];
  for (const [row, was, is] of pairsOf(file, earlier, later)) {
    for (const id in is) {
      const before = was[id] ?? '';
      const after = is[id] as string;
      if (before !== after) changes.push({ id, row, before, after, was, is });
    }
    for (const id in was) {
      const before = was[id];
      if (before && is[id] === undefined) changes.push({ id, row, before, after: '', was, is });
    }
  }
  return changes;
}
