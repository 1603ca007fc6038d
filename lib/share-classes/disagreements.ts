import { changeFirm, type Database, readFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { type Choice, type Dispute, disputesOf, fundDisputesOf, rowDisputeOf } from '@/lib/check/take-side';
import type { DisagreementRule, DisagreementView } from '@/lib/contract/endpoints/disagreements';
import { HubError } from '@/lib/contract/error';
import { type Contribution, emptyContribution } from '@/lib/record/contribution';
import { editContributions } from '@/lib/record/edit';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import { recordStoreOf } from '@/lib/store/database-store';
import { findShareClass, saveContributions, settledEdit, shareClassBatches } from './edits';
import { findingView } from './views/findings';
import { siblingsOf } from './whole-fund';

const NOTE = 'Settled a disagreement';
const MOST_NAMED = 3;

/** A choice, with the ISIN whose dispute it settles. */
export type MadeChoice = Pick<Choice, 'edits' | 'settles'> & { isin: string };

async function withinFund(tx: Database, firmId: string, shareClass: ShareClass): Promise<Dispute[]> {
  const isins = [shareClass.isin, ...(await siblingsOf(tx, firmId, shareClass))].sort();
  if (isins.length === 1) return [];
  const siblings: ShareClass[] = [];
  for await (const batch of shareClassBatches(tx, firmId, isins)) siblings.push(...batch);
  return Object.values(shareClass.records)
    .filter(({ standard }) => STANDARDS[standard].dating.fundKey)
    .flatMap((record) =>
      fundDisputesOf(
        record,
        siblings.flatMap(({ records }) => records[record.standard] ?? []),
      ),
    );
}

/** Only a file's contribution knows of its rows. Where files repeat a disagreement, the latest speaks for all. */
async function betweenRows(tx: Database, firmId: string, shareClass: ShareClass): Promise<Dispute[]> {
  const [history] = await recordStoreOf(tx, firmId).histories([shareClass.isin]);
  const findings = (history?.entries ?? []).flatMap(({ contribution }) => contribution.findings);
  const disputes = findings.flatMap((found) => rowDisputeOf(shareClass, found) ?? []);
  return [...new Map(disputes.map((it) => [it.choices[0]?.id, it])).values()];
}

async function openDisputes(tx: Database, firmId: string, isin: string, rule: DisagreementRule): Promise<Dispute[]> {
  const shareClass = await findShareClass(tx, firmId, isin);
  if (rule === 'fund.disagrees') return withinFund(tx, firmId, shareClass);
  if (rule === 'row.repeated') return betweenRows(tx, firmId, shareClass);
  return disputesOf(shareClass, todayUtc()).filter(({ finding }) => finding.rule === rule);
}

export async function disagreementsOf(
  { firmId }: Actor,
  isin: string,
  rule: DisagreementRule,
): Promise<{ rows: DisagreementView[]; total: number }> {
  const rows = (await readFirm(firmId, (tx) => openDisputes(tx, firmId, isin, rule))).map(({ finding, choices }) => ({
    ...findingView(finding),
    choices: choices.map(({ id, label, effect }) => ({ id, label, effect })),
  }));
  return { rows, total: rows.length };
}

function contributionsOf(shareClass: ShareClass, { edits, settles }: Omit<MadeChoice, 'isin'>): Contribution[] {
  const clash = edits.find((edit) =>
    edits.some(({ field, value }) => field.code === edit.field.code && value !== edit.value),
  );
  if (clash) throw new HubError(422, `These choices give ${clash.field.label} of ${clash.isin} two values. Pick one.`);
  const contributions = editContributions(
    shareClass,
    edits.map(({ field, value, scope }) => ({ ...settledEdit(field, value, true), scope })),
    NOTE,
  );
  for (const { standard, ...settlement } of settles) {
    const known = contributions.find((other) => other.standard === standard);
    if (known) known.settles = [...(known.settles ?? []), settlement];
    else
      contributions.push({
        ...emptyContribution('edit', standard, shareClass.isin),
        note: NOTE,
        settles: [settlement],
      });
  }
  return contributions;
}

/** Writes what these choices say, as one step of each ISIN's history. Needs the firm's lock. */
export async function saveChoices(tx: Database, actor: Actor, choices: MadeChoice[]): Promise<void> {
  const byIsin = new Map<string, Omit<MadeChoice, 'isin'>>();
  const of = (isin: string): Omit<MadeChoice, 'isin'> => {
    const known = byIsin.get(isin) ?? { edits: [], settles: [] };
    byIsin.set(isin, known);
    return known;
  };
  for (const { isin, edits, settles } of choices) {
    for (const edit of edits) of(edit.isin).edits.push(edit);
    for (const settlement of settles) of(isin).settles.push(settlement);
  }
  await saveContributions(tx, actor, [...byIsin.keys()], (shareClass) =>
    contributionsOf(shareClass, of(shareClass.isin)),
  );
}

export function settleDisagreement(actor: Actor, isin: string, rule: DisagreementRule, id: string): Promise<void> {
  return changeFirm(actor.firmId, async (tx) => {
    const disputes = await openDisputes(tx, actor.firmId, isin, rule);
    const choice = disputes.flatMap(({ choices }) => choices).find((other) => other.id === id);
    if (!choice) {
      const now = [...new Set(disputes.map(({ finding }) => finding.message))].slice(0, MOST_NAMED).join(' ');
      throw new HubError(
        409,
        `This was settled or changed in the meantime, so your choice was not saved. ${now}`.trim(),
      );
    }
    await saveChoices(tx, actor, [{ ...choice, isin }]);
    await logActivity(tx, actor, 'edit', { isin, what: NOTE });
  });
}
