import { createHash } from 'node:crypto';
import type { Finding } from '@/lib/record/finding';
import { scopesOf } from '@/lib/record/scopes';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import type { Field } from '@/lib/standards/types';

/** One of the two sources of a disagreement: a record, or a document that is kept with one. */
export interface Side {
  /** As a message calls it: "your EPT", "the KID". */
  name: string;
  isDocument: boolean;
  /** One cell, or the parts of a sum. */
  cells: {
    field: Field;
    value: string;
    /** What it becomes if the other side is right, where that is not the other side's value. */
    ifWrong?: string;
  }[];
}

/** Two sources that say different things about one fact of a share class. */
export interface Disagreement {
  finding: Finding;
  sides: [Side, Side];
  /** The two fields are defined alike, so they cannot both be right. */
  isExact: boolean;
}

/** Names some values without repeating them, as an erased import must leave none behind. */
export const digestOf = (values: unknown): string =>
  createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);

/** Which source it is, whatever it says. */
export const sourceKey = ({ isDocument, cells }: Side): string =>
  `${isDocument ? 'document' : 'record'}:${cells.map(({ field }) => `${field.standard}.${field.id}`).join('+')}`;

/** The same from either side, and out of date as soon as one of them says something new. */
export const keyOf = (sides: Side[]): string =>
  digestOf(sides.map((side) => `${sourceKey(side)} ${side.cells.map(({ value }) => value).join('\n')}`).sort());

export function isSettled({ records }: ShareClass, sides: Side[]): boolean {
  const key = keyOf(sides);
  return Object.values(records).some(({ accepted }) => accepted?.includes(key));
}

/** The key under which a choice between a file's rows is kept. */
export const keyOfRows = ({ fieldId, rows }: Finding): string =>
  digestOf([fieldId, rows?.scope, rows?.sides.map(({ value }) => value)]);

/** Whether a user has dealt with what a file showed: by editing its field, or by choosing between its rows. */
export function isDealtWith(found: Finding, record: FundRecord): boolean {
  const { rule, fieldId, rows } = found;
  if (rows && record.accepted?.includes(keyOfRows(found))) return true;
  const part = rows?.scope ? scopesOf(record).find(({ name }) => name === rows.scope)?.part : record;
  return rule !== 'upload.older' && part !== undefined && fieldId in part.edited;
}
