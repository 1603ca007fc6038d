import { isFee } from '@/lib/check/across-uploads';
import { isRate } from '@/lib/check/wording';
import type { Topic } from '@/lib/contract/schemas/delivery';
import type { Values } from '@/lib/standards/conditions';
import { isDecimal } from '@/lib/standards/decimals';
import type { Field } from '@/lib/standards/types';
import type { FileRows } from './file-rows';

export interface CellChange {
  field: Field;
  row: string;
  before: string;
  after: string;
  isRate: boolean;
  isCorrection: boolean;
}

const RISK_CLASS = /\b(SR?RI|MRM|CRM)\b|^Risk Tolerance/;
/** Below a tenth of a percent, a doubling is noise. */
const SMALLEST_FEE = 0.001;

export function topicOf(field: Field): Topic {
  if (isFee(field)) return 'fee';
  return RISK_CLASS.test(field.label) && (field.type === 'integer' || field.type === 'code') ? 'risk' : 'other';
}

/** A fee that doubled or halved, or a risk class that moved by two. */
export function isJump(topic: Topic, before: string, after: string): boolean {
  if (topic === 'other' || !isDecimal(before) || !isDecimal(after)) return false;
  const [was, is] = [Number(before), Number(after)];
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
    const note = (id: string): void => {
      const field = file.field(id);
      const [before, after] = [was[id] ?? '', is[id] ?? ''];
      const isCorrection = file.isinOf(is) !== undefined && file.isCorrected(id, was, is);
      changes.push({ field, row, before, after, isRate: isRate(field, after ? is : was), isCorrection });
    };
    for (const id in is) if (is[id] !== (was[id] ?? '')) note(id);
    for (const id in was) if (was[id] && is[id] === undefined) note(id);
  }
  return changes;
}
