import { fieldOf, qualify } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS } from '@/lib/standards/types';
import { type Contribution, contentOf, copyCell, filledIds, withIds } from './contribution';
import { noteMarket, otherMarketOf } from './markets';
import { PERIODS } from './period';
import { languagesOf, referenceDateOf } from './rows';
import type { Flag, FundRecord } from './types';

/** One cell's content before and after a contribution. Empty is ''. */
export interface Change {
  id: string;
  before: string;
  after: string;
  beforeFlag?: Flag['state'];
  afterFlag?: Flag['state'];
  replacedEdit?: boolean;
}

/** What applying one contribution did. */
export interface Step {
  /** The contribution, with its cells under the ids that they have in the record. */
  contribution: Contribution;
  changes: Change[];
  /** The record's reference date, if the contribution's is earlier. */
  olderThan?: string;
}

function write(record: FundRecord, step: Step, id: string, replacedEdit?: true): void {
  const [before, after] = [contentOf(record, id), contentOf(step.contribution, id)];
  const [beforeFlag, afterFlag] = [record.flagged[id]?.state, step.contribution.flagged[id]?.state];
  copyCell(step.contribution, record, id);
  if (record.fromDocument.includes(id)) record.fromDocument = record.fromDocument.filter((other) => other !== id);
  if (before !== after || beforeFlag !== afterFlag)
    step.changes.push({ id, before, after, beforeFlag, afterFlag, replacedEdit });
}

/** What the spreadsheets last said about a field, whatever an edit or a PDF has put there since. */
export const lastSourceValue = (record: FundRecord, id: string): string =>
  record.edited[id]?.[0] ?? (record.fromDocument.includes(id) ? '' : contentOf(record, id));

function applyEdit(record: FundRecord, step: Step): void {
  for (const id of [...filledIds(step.contribution), ...step.contribution.cleared]) {
    const overrode = step.contribution.sources[id]?.overrode ?? [];
    record.edited[id] = [...new Set([record.edited[id] ?? lastSourceValue(record, id), overrode].flat())];
    write(record, step, id);
  }
  dropUnreadLanguage(record, step);
}

/**
 * The record's reference date if it is later than the contribution's. Like is compared with like, as an EPT's documents
 * for the EU and the UK have dates of their own. A PDF's date never holds a spreadsheet back.
 */
function laterDate(record: FundRecord, contribution: Contribution): string | undefined {
  const dates = STANDARDS[record.standard].roles.referenceDates
    .filter(
      (id) => id in contribution.values && (contribution.kind === 'document' || !record.fromDocument.includes(id)),
    )
    .flatMap((id) => record.values[id] ?? []);
  const [stored, offered] = [dates.sort().at(-1), referenceDateOf(contribution)];
  return stored && offered && offered < stored && !contribution.insist ? stored : undefined;
}

/** A row that switches a section off is silent about it: it clears nothing there, and a reported section stays. */
function unreported(record: FundRecord, row: Contribution): string[] {
  const off = SWITCHES[row.standard].filter(({ id }) => row.values[id] === 'N');
  const languages = languagesOf(record);
  const inEachLanguage = (id: string): string[] => {
    const field = fieldOf(row.standard, id);
    return field.qualifiedBy ? [id, ...languages.map((language) => qualify(field, language).id)] : [id];
  };
  return off.flatMap(({ id, fieldIds }) => {
    const ids = languages.length > 0 ? fieldIds.flatMap(inEachLanguage) : fieldIds;
    return record.values[id] === 'Y' ? [id, ...ids] : ids.filter((fieldId) => contentOf(row, fieldId) === '');
  });
}

/** A doubt about a value that the record already has as good, such as one confirmed last month, is settled. */
function isSettled(record: FundRecord, { flagged }: Contribution, id: string): boolean {
  const flag = flagged[id];
  return flag?.state === 'held' && flag.value === record.values[id] && !record.fromDocument.includes(id);
}

/** A language that could not be read has no row of its own to be corrected in, so any good one replaces it. */
function dropUnreadLanguage(record: FundRecord, step: Step): void {
  const { language } = STANDARDS[record.standard].roles;
  if (language && language in record.flagged && languagesOf(step.contribution).length > 0)
    write(record, step, language);
}

function applyRow(record: FundRecord, step: Step): void {
  if (step.olderThan) return;
  const row = step.contribution;
  const silent = new Set([...unreported(record, row), ...otherMarketOf(record, row)]);
  noteMarket(record, row);
  const period = PERIODS[row.standard];
  const isNewPeriod = period.dateIds.some((id) => {
    const date = contentOf(row, id);
    return (
      !silent.has(id) &&
      date !== '' &&
      contentOf(record, id) !== '' &&
      ![lastSourceValue(record, id), contentOf(record, id)].includes(date)
    );
  });
  const replaced = isNewPeriod && !row.answer ? period.fieldIds : [];

  for (const id of [...filledIds(row), ...row.cleared, ...replaced]) {
    const isReplaced = replaced.includes(id);
    if (silent.has(id) && !isReplaced) continue;
    const overridden = record.edited[id];
    if (overridden?.includes(contentOf(row, id)) && !isReplaced) {
      record.edited[id] = [contentOf(row, id)];
      continue;
    }
    if (overridden) delete record.edited[id];
    if (!isSettled(record, row, id)) write(record, step, id, overridden && true);
  }
  dropUnreadLanguage(record, step);
}

/** A PDF adds no language row to an EPT, and doesn't declare the language of narratives that are already there. */
function takesLanguage(record: FundRecord, language: string): boolean {
  const languages = languagesOf(record);
  if (languages.length > 0) return languages.includes(language);
  return !filledIds(record).some((id) => fieldOf(record.standard, id).qualifiedBy);
}

function applyDocument(record: FundRecord, step: Step): void {
  const { contribution } = step;
  const hasLanguageRows = STANDARDS[contribution.standard].roles.language !== undefined;
  const fitting = filledIds(contribution).filter((id) => {
    const { qualifier } = fieldOf(contribution.standard, id);
    return !hasLanguageRows || !qualifier || takesLanguage(record, qualifier);
  });
  for (const id of fitting) {
    const value = contribution.values[id];
    if (step.olderThan && (id in record.printed || record.fromDocument.includes(id))) continue;
    if (value === undefined) delete record.printed[id];
    else
      record.printed[id] = {
        document: contribution.document ?? 'table',
        value,
        rounding: contribution.sources[id]?.rounding,
      };
    if (id in record.edited || lastSourceValue(record, id) !== '') continue;
    write(record, step, id);
    record.fromDocument.push(id);
  }
}

/** A narrative without a language belongs to the record's only language, where it has just one. */
function inLanguageOf(record: FundRecord, contribution: Contribution): Contribution {
  const [only, ...further] = languagesOf(record);
  if (!only || further.length > 0) return contribution;
  return withIds(contribution, (id) => {
    const field = fieldOf(record.standard, id);
    return field.qualifiedBy && !field.qualifier ? qualify(field, only).id : id;
  });
}

const DATE_IDS = new Map(
  STANDARD_IDS.map((id) => [id, STANDARDS[id].fields.filter(({ type }) => type === 'date').map((field) => field.id)]),
);

/** Dates are checked against the generation time, so it stays only while they all come from the file that gave it. */
function dropOutdatedGeneration(record: FundRecord, { contribution, changes, olderThan }: Step): void {
  const { generatedAt } = STANDARDS[record.standard].roles;
  if (!generatedAt || !(generatedAt in record.values)) return;
  const isFromElsewhere = (id: string): boolean =>
    generatedAt in contribution.values && !olderThan
      ? record.values[id] !== contribution.values[id]
      : changes.some((change) => change.id === id);
  if (DATE_IDS.get(record.standard)?.some((id) => id in record.values && isFromElsewhere(id))) {
    delete record.values[generatedAt];
  }
}

const APPLY = { edit: applyEdit, row: applyRow, document: applyDocument };

/** Applies the next contribution to the record, in place. */
export function applyContribution(record: FundRecord, offered: Contribution): Step {
  const contribution = inLanguageOf(record, offered);
  const step: Step = {
    contribution,
    changes: [],
    olderThan: contribution.kind === 'edit' ? undefined : laterDate(record, contribution),
  };
  APPLY[contribution.kind](record, step);
  dropOutdatedGeneration(record, step);
  return step;
}
