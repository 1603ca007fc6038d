import { contentOf } from '@/lib/record/contribution';
import type { FieldEdit } from '@/lib/record/edit';
import { partOf, partsOf } from '@/lib/record/scopes';
import type { CopyOrigin, FundRecord, ShareClass } from '@/lib/record/types';
import { fieldNamed, fieldOf, isSameField, nameOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import type { Audit } from './audit';
import { COPIED, type Offer, valueAcross } from './offers';
import { shown } from './wording';

/** The fact in another standard that an edit copies into an empty field, or with which it brings a copy up to date. */
export function originOf(shareClass: ShareClass, { field, converted, scope }: FieldEdit): CopyOrigin | undefined {
  const record = shareClass.records[field.standard];
  const part = record && partOf(record, field.id, scope);
  const known = part?.copies?.[field.id];
  if (converted.state !== 'ok' || (part && contentOf(part, field.id) !== '' && !known)) return undefined;
  const { other } =
    COPIED[field.standard].find(
      (pair) =>
        pair.own.id === field.id &&
        (!known || isSameField(pair.other, known)) &&
        valueAcross(shareClass, pair) === converted.value,
    ) ?? {};
  const value = other && shareClass.records[other.standard]?.values[other.id];
  return other && value ? { ...nameOf(other), value } : undefined;
}

interface Behind {
  id: string;
  origin: CopyOrigin;
  /** What the origin says now. */
  now?: string;
  /** Absent if that cannot be copied. */
  offer?: Offer;
}

function copiesBehind(shareClass: ShareClass, record: FundRecord): Behind[] {
  const shownParts = partsOf(record).filter(([key]) => key === undefined || key === record.scope);
  return shownParts
    .flatMap(([, { copies }]) => Object.entries(copies ?? {}))
    .flatMap(([id, origin]) => {
      const now = shareClass.records[origin.standard]?.values[origin.id];
      const pair = COPIED[record.standard].find(({ own, other }) => own.id === id && isSameField(other, origin));
      const value = pair && valueAcross(shareClass, pair);
      if (!pair || now === origin.value || (value !== undefined && value === record.values[id])) return [];
      const offer = value ? { fieldId: id, value, from: nameOf(origin), relation: pair.link.relation } : undefined;
      return { id, origin, now, offer };
    });
}

/** The values that would bring a record's copied facts up to date. */
export function updatesFor(shareClass: ShareClass, standard: StandardId): Offer[] {
  const record = shareClass.records[standard];
  return record ? copiesBehind(shareClass, record).flatMap(({ offer }) => offer ?? []) : [];
}

export function checkCopies(audit: Audit, record: FundRecord, shareClass: ShareClass): void {
  for (const { id, origin, now } of copiesBehind(shareClass, record)) {
    const from = fieldNamed(origin);
    const copied = `${fieldOf(record.standard, id).label} was copied from ${from.label} in your ${STANDARDS[from.standard].recordName}`;
    audit.judge('consistency', 'copy.behind', id, `${copied}, which is now ${now ? shown(from, now) : 'empty'}.`);
  }
}
