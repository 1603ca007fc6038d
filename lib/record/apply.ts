import { fieldOf, qualify } from '@/lib/standards/fields';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import { applyDocument, factsForBlanks, fillBlanks, takesLanguage, withdrawOlderFacts } from './apply-document';
import { applyAnswer, applyEdit, applyUpgrade } from './apply-edit';
import { applyRow } from './apply-row';
import { settle } from './conflicts';
import { type Contribution, contentOf, type Entry, filledIds, rowsIn, withIds, withOnly } from './contribution';
import { BLANK, type Change, Draft, type OpenPart } from './draft';
import { groupOf } from './groups';
import { languagesOf } from './rows';
import { isUnnamed, keyNamedBy, rowScopeOf, unnamedKey } from './scopes';
import { groupIn, statementsOf } from './statements';
import type { FundRecord, Stamp, Statement } from './types';

/** What became of some of a contribution's cells. */
export interface Placement extends Pick<Statement, 'row' | 'ids' | 'stamp'> {
  /** The key of their period or listing. */
  scope?: string;
  /** Why a cell was not applied. */
  refusals: Pick<Map<string, string>, 'get'>;
}

/** What applying one contribution did. */
export interface Step extends Pick<Draft, 'older' | 'waitsUntil'> {
  changes: Change[];
  placements: Placement[];
}

/** The key of the period or listing that a statement is about, if the record has or may get one. */
function scopeKeyOf(record: FundRecord, { row, ids, stamp }: Statement): string | undefined {
  const rowScope = rowScopeOf(record);
  if (!rowScope) return undefined;
  // An edit waits for its period or listing if the import that brought it is undone.
  if (row.scope !== undefined)
    return row.upgrade || Object.hasOwn(record.scoped ?? {}, row.scope) ? row.scope : undefined;
  const unnamed = unnamedKey(rowScope, stamp.source);
  if (row.kind === 'edit' || row.answer) return record.scope ?? unnamed;
  const named = keyNamedBy(record, row.values);
  if (named || rowScope.kind === 'listing') return named ?? unnamed;
  // A file with no column for the period completes the latest. One whose period is blank or unreadable spoils none.
  return rowScope.namedBy.some((id) => ids.includes(id)) ? unnamed : (record.scope ?? unnamed);
}

const isProvisional = ({ provisional }: Stamp): boolean => provisional === true;

function applyReported(draft: Draft, open: OpenPart, statement: Statement): void {
  const { record } = draft;
  const { row, ids, stamp } = statement;
  const group = groupIn(statement);
  if (record.pending && !stamp.provisional && !stamp.unreported) {
    for (const part of draft.partsWith(isProvisional))
      part.withdraw(
        (it, id) => isProvisional(it) && groupOf(row.standard, id) === group && it.position !== stamp.position,
      );
  }
  const wereOff = STANDARDS[row.standard].roles.switches.filter((id) => record.values[id] === 'N' && ids.includes(id));
  const facts = factsForBlanks(open, statement);
  applyRow(draft, open, statement);
  fillBlanks(open, facts);
  if (open.part.fromDocument.length > 0) withdrawOlderFacts(open, statement);
  // Producers fill unreported sections with zeros, which must not stay once the section is reported.
  for (const id of wereOff.filter((switchId) => record.values[switchId] === 'Y')) {
    const isFiller = ({ unreported }: Stamp): boolean => unreported === id;
    for (const part of draft.partsWith(isFiller)) part.withdraw(isFiller);
  }
}

function applierOf({ kind, answer, upgrade }: Contribution): typeof applyRow {
  if (kind === 'edit') return upgrade ? applyUpgrade : applyEdit;
  if (kind === 'document') return applyDocument;
  return answer ? applyAnswer : applyReported;
}

const refused = (statement: Statement, reason: string): Placement => ({
  ...statement,
  refusals: { get: () => reason },
});

/** Applies a statement whose date has come. */
function applyNow(draft: Draft, statement: Statement): Placement {
  const { record } = draft;
  const { row, stamp } = statement;
  if (stamp.unreported && record.values[stamp.unreported] === 'Y')
    return refused(statement, 'The row does not report this section.');
  let open = draft.main;
  if (groupIn(statement).isScoped) {
    const key = scopeKeyOf(record, statement);
    if (key === undefined) return refused(statement, 'Its period or listing is no longer in the record.');
    open = draft.open(key);
    // A row that names its listing by the exchange alone leaves it its currency.
    const detail = rowScopeOf(record)?.distinguishedBy ?? '';
    if (row.kind === 'row' && row.cleared.includes(detail) && detail in open.part.values && !isUnnamed(key))
      statement = { ...statement, ids: statement.ids.filter((id) => id !== detail) };
  }
  if (statement.ids.length > 0) applierOf(row)(draft, open, statement);
  return { row, ids: statement.ids, stamp, scope: open.key, refusals: open.refusals };
}

/** Whether the record has nothing in the statement's group but edits, and what is pending until the same day or later. */
function hasNothingBefore(draft: Draft, statement: Statement): boolean {
  const group = groupIn(statement);
  const isInGroup = (id: string): boolean => groupOf(statement.row.standard, id) === group;
  const counts = ({ provisional, unreported, date = '' }: Stamp): boolean =>
    !unreported && (!provisional || date < (statement.stamp.date ?? ''));
  return !draft
    .partsOf(group)
    .some(
      ({ part, stamps }) =>
        part.fromDocument.some(isInGroup) ||
        [...stamps].some(([id, stamp]) => isInGroup(id) && counts(stamp) && (stamp.date || contentOf(part, id))),
    );
}

function wait(draft: Draft, statement: Statement, from: string): void {
  const { record } = draft;
  const { row, ids } = statement;
  const waiting = { ...statement, row: withOnly(row, ids), from };
  // A file that is sent again replaces its own statement, so that what waits doesn't pile up.
  const isRepeated = (other: Statement): boolean =>
    JSON.stringify([other.row.values, other.row.flagged, other.ids, other.stamp.source, other.stamp.general]) ===
    JSON.stringify([waiting.row.values, waiting.row.flagged, ids, statement.stamp.source, statement.stamp.general]);
  const others = (record.pending ?? []).filter(
    (other) => other.from !== from || other.row.scope !== row.scope || !isRepeated(other),
  );
  record.pending = [...others, waiting].sort((a, b) => a.from.localeCompare(b.from));
  if (!draft.waitsUntil || from < draft.waitsUntil) draft.waitsUntil = from;
}

/** Applies a statement, or keeps it for its date. */
function place(draft: Draft, statement: Statement): Placement {
  const { row, stamp } = statement;
  const { date = '', general = '', day } = stamp;
  if (row.answer || (date <= day && general <= day)) return applyNow(draft, statement);
  if (date <= day) {
    // The group's own date has come, but its file's has not, so it loses at equal dates: a plus sorts before any year.
    wait(draft, statement, general);
    const older = draft.older;
    const placement = applyNow(draft, { ...statement, stamp: { ...stamp, general: `+${general}` } });
    draft.older = older;
    return placement;
  }
  wait(draft, statement, date);
  if (row.kind === 'edit' || !hasNothingBefore(draft, statement)) return refused(statement, `It waits until ${date}.`);
  const group = groupIn(statement);
  for (const part of draft.partsWith(isProvisional))
    part.withdraw((it, id) => isProvisional(it) && groupOf(row.standard, id) === group && it.date !== date);
  return applyNow(draft, { ...statement, stamp: { ...stamp, provisional: true } });
}

/** A narrative without a language belongs to the record's only language, where it has just one. One in an unreadable language does not. */
function inLanguageOf(record: FundRecord, row: Contribution): Contribution {
  const [only, ...further] = languagesOf(record);
  if (!only || further.length > 0 || (STANDARDS[row.standard].roles.language ?? '') in row.flagged) return row;
  return withIds(row, (id) => {
    const field = fieldOf(record.standard, id);
    return field.qualifiedBy && !field.qualifier ? qualify(field, only).id : id;
  });
}

/** A language that could not be read has no row of its own to be corrected in, so any good one replaces it. */
function dropUnreadLanguage({ record, main }: Draft, row: Contribution): void {
  const { language } = STANDARDS[record.standard].roles;
  if (language && language in record.flagged && row.kind !== 'document' && languagesOf(row).length > 0)
    main.write(language, BLANK);
}

const DATE_IDS = perStandard(({ fields }) => fields.filter(({ type }) => type === 'date').map(({ id }) => id));

/** Dates are checked against the generation time, so it stays only while they all come from the file that gave it. */
function dropOutdatedGeneration(record: FundRecord, changes: Change[], rows: Contribution[]): void {
  const { generatedAt } = STANDARDS[record.standard].roles;
  const time = generatedAt && record.values[generatedAt];
  if (!generatedAt || !time) return;
  const gaveIt = rows.some((row) => contentOf(row, generatedAt) === time);
  const isFromElsewhere = (id: string): boolean =>
    gaveIt ? rows.every((row) => row.values[id] !== record.values[id]) : changes.some((change) => change.id === id);
  if (DATE_IDS[record.standard].some((id) => id in record.values && isFromElsewhere(id)))
    delete record.values[generatedAt];
}

function finish(draft: Draft, placements: Placement[], rows: Contribution[]): Step {
  const changes = draft.close();
  dropOutdatedGeneration(draft.record, changes, rows);
  return { changes, placements, older: draft.older, waitsUntil: draft.waitsUntil };
}

export const isDue = ({ pending }: FundRecord, day: string): boolean => (pending?.[0]?.from ?? '9999-99') <= day;

/** Applies what has been waiting for this day or an earlier one, in place. Each date is a step of its own. */
export function advance(record: FundRecord, day: string): Step[] {
  const steps: Step[] = [];
  while (record.pending && isDue(record, day)) {
    const from = record.pending[0]?.from;
    const due = record.pending.filter((waiting) => waiting.from === from);
    const draft = new Draft(record);
    const placements = due.flatMap(({ from: _, ...statement }) =>
      statement.ids.length > 0 ? applyNow(draft, statement) : [],
    );
    record.pending = record.pending.slice(due.length);
    steps.push(finish(draft, placements, []));
  }
  return steps;
}

/** Applies the next contribution to the record, in place. */
export function applyContribution(record: FundRecord, { contribution, source }: Entry, listsChanges = true): Step {
  advance(record, source.day);
  const draft = new Draft(record, listsChanges);
  for (const settlement of contribution.settles ?? []) settle(draft, settlement);
  const rows = rowsIn(contribution).map((given) => {
    const row = given.upgrade ? given : inLanguageOf(record, given);
    if (row.kind !== 'document') return row;
    return withOnly(
      row,
      filledIds(row).filter((id) => takesLanguage(record, id)),
    );
  });
  const placements: Placement[] = [];
  for (const row of rows) for (const statement of statementsOf(row, source)) placements.push(place(draft, statement));
  for (const row of rows) dropUnreadLanguage(draft, row);
  return finish(draft, placements, rows);
}
