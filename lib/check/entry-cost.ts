import Decimal from 'decimal.js';
import type { FundRecord, PrintedFact } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';
import type { Audit } from './audit';
import { shown } from './wording';

// A KID prints its scenario returns after the entry cost, and a record has them before it.

/** A return is rounded, and so is the amount that it is worked out from. */
const SLACK = '0.001';
const PLACES = 4;

/** A printed return that a user can have converted into its field. */
export interface Conversion {
  field: Field;
  printed: string;
  value: string;
  /** The sum with this return's figures. */
  formula: string;
}

function beforeEntryCost({ value, afterEntryCost: { entryCost, years } = {} }: PrintedFact): string | undefined {
  if (!entryCost || !years) return undefined;
  const invested = Decimal.sub(1, entryCost).pow(Decimal.div(1, years));
  return Decimal.add(1, value).div(invested).minus(1).toDecimalPlaces(PLACES).toFixed();
}

const afterEntryCostIn = ({ printed }: FundRecord): [string, PrintedFact][] =>
  Object.entries(printed).filter(([, fact]) => fact.afterEntryCost);

/** Whether someone put the printed return into the record. A template that has the same figure has its own reasons. */
const isTakenAsPrinted = ({ values, fromDocument, edited }: FundRecord, id: string, fact: PrintedFact): boolean =>
  values[id] === fact.value && (fromDocument.includes(id) || id in edited);

/** The conversions for fields that are empty, or that have the return as printed. */
export function conversionsOf(record: FundRecord): Conversion[] {
  return afterEntryCostIn(record).flatMap(([id, fact]) => {
    const isOpen = !(id in record.values || id in record.flagged) || isTakenAsPrinted(record, id, fact);
    const value = isOpen ? beforeEntryCost(fact) : undefined;
    if (value === undefined) return [];
    const field = fieldOf(record.standard, id);
    const { entryCost = '', years } = fact.afterEntryCost ?? {};
    const sum = fact.value.startsWith('-')
      ? `1 − ${shown(field, fact.value.slice(1))}`
      : `1 + ${shown(field, fact.value)}`;
    const formula = `(${sum}) ÷ (1 − ${shown(field, entryCost)})^(1/${years}) − 1 = ${shown(field, value)}`;
    return { field, printed: fact.value, value, formula };
  });
}

/** Before the cost a return is no lower than as printed, and no higher than with all of the cost put back. */
export function checkAfterEntryCost(audit: Audit, record: FundRecord): void {
  for (const [id, fact] of afterEntryCostIn(record)) {
    const value = record.values[id];
    if (value === undefined) continue;
    const field = fieldOf(record.standard, id);
    const says = `the KID says ${shown(field, fact.value)} after its entry cost`;
    if (isTakenAsPrinted(record, id, fact)) {
      audit.judge('consistency', 'document.as_printed', id, `${field.label}: ${says}, and that was taken as it is.`);
      continue;
    }
    const before = beforeEntryCost(fact);
    const slack = Decimal.add(SLACK, fact.rounding ?? 0);
    const fits = Decimal.sub(fact.value, slack).lte(value) && Decimal.add(before ?? value, slack).gte(value);
    const converted = before ? `, which is ${shown(field, before)} before it` : '';
    const fault = `${field.label}: ${says}${converted}, but your data says ${shown(field, value)}.`;
    audit.judge('consistency', 'document.scenario', id, fits ? undefined : fault);
  }
}
