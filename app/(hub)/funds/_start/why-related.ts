import type { FieldInfo } from '@/lib/contract/schemas/fields';

/** Why a fact from a related field has to be accepted by a user. */
export function whyRelated({ unit, codes }: FieldInfo): string {
  if (unit) return 'The two may be calculated differently, or for another period.';
  return codes ? 'Inferred: the two fields ask different questions.' : 'The two fields are not defined alike.';
}
