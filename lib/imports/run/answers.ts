import { finding } from '@/lib/check/rules';
import type { ImportPlan } from '@/lib/map/plan';
import { type Contribution, givenIds, rowsIn } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { placeOf } from '@/lib/record/place';
import { STANDARDS } from '@/lib/standards/standards';

export const areAnswers = (contributions: Contribution[]): boolean => contributions.some(({ answer }) => answer);

/** Whether somebody has filled in any of these rows of a request sheet. */
export const isAnswered = (contributions: Contribution[]): boolean =>
  contributions.flatMap(rowsIn).some((row) => givenIds(row).length + row.findings.length > 0);

/** Why answers about an ISIN that the firm doesn't have are not saved. A row left blank is not worth a finding. */
export function unknownToFirm(plan: ImportPlan, rows: Contribution[]): Finding[] {
  const { origin, isin } = rows[0] ?? {};
  if (!origin || !areAnswers(rows) || !isAnswered(rows)) return [];
  const { standard } = plan;
  const message = `Not saved, ${placeOf(plan, origin)}: ${isin} is not among your funds, and a request sheet adds none.`;
  return [finding('row.unknown', { standard, id: STANDARDS[standard].roles.isin }, message)];
}
