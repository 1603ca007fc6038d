import { fieldOf } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';
import { applyContribution, type Step } from './apply';
import { type Contribution, contentOf, filledIds } from './contribution';
import { languagesOf } from './rows';
import { emptyRecord, type FundRecord } from './types';

/** What one contribution did to one field. */
export interface Mention<Entry> {
  entry: Entry;
  /** The contribution, and the id under which it has the cell. */
  contribution: Contribution;
  id: string;
  effect: 'applied' | 'repeated' | 'not_applied';
  /** Why it was not applied, or why it cleared a cell that it doesn't have. */
  reason?: string;
}

function whyNot(record: FundRecord, { contribution, olderThan }: Step, id: string): string {
  if (contribution.kind === 'document') return 'A PDF only fills fields that are empty.';
  if (olderThan) return `The row is older than the record, which was dated ${olderThan}.`;
  if (id in record.edited) return 'It repeats what the source said before the edit, so the edit stays.';
  return 'The row does not report this section.';
}

function mentionIn(record: FundRecord, step: Step, id: string): Omit<Mention<never>, 'entry'> | undefined {
  const { contribution, changes } = step;
  const isGiven = filledIds(contribution).includes(id) || contribution.cleared.includes(id);
  if (changes.some((change) => change.id === id)) {
    return {
      contribution,
      id,
      effect: 'applied',
      reason: isGiven ? undefined : 'The row brought a new period, without this value.',
    };
  }
  if (!isGiven) return undefined;
  if (contentOf(contribution, id) !== contentOf(record, id))
    return { contribution, id, effect: 'not_applied', reason: whyNot(record, step, id) };
  if (contribution.kind === 'edit') return { contribution, id, effect: 'applied' };
  return contentOf(contribution, id) === '' ? undefined : { contribution, id, effect: 'repeated' };
}

/** Replays one standard's contributions, oldest first, and gives those that spoke of the field. */
export function lineageOf<Entry extends { contribution: Contribution }>(
  isin: string,
  field: Field,
  entries: Entry[],
): Mention<Entry>[] {
  const record = emptyRecord(field.standard, isin);
  return entries.flatMap((entry) => {
    const step = applyContribution(record, entry.contribution);
    // An EPT's narrative may have been given with its language or without.
    const isSameCell = (id: string): boolean => fieldOf(field.standard, id).baseId === field.baseId;
    const variants =
      languagesOf(record).length > 0 && !field.qualifier ? filledIds(step.contribution).filter(isSameCell) : [];
    const ids = new Set([field.id, ...variants, ...(field.standard === 'openfunds' ? [] : [field.baseId])]);
    return [...ids].flatMap((id) => {
      const mention = mentionIn(record, step, id);
      return mention ? { ...mention, entry } : [];
    });
  });
}
