import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { digestOf } from '@/lib/check/disagreement';
import type { ProposedFix } from '@/lib/contract/endpoints/audit';
import { HubError } from '@/lib/contract/error';
import type { ImportSettings } from '@/lib/map/plan';
import { saveChoices } from '@/lib/share-classes/disagreements';
import { type IsinEdit, saveEdits, settledEdit } from '@/lib/share-classes/edits';
import { fieldInfoOf } from '@/lib/share-classes/views/fields';
import { fieldNamed } from '@/lib/standards/fields';
import { stateOf } from '@/lib/store/firm-state';
import { importJob, type OnImport, type OpenImport, readImport } from './open-import';
import { choosing, rememberChoice } from './remap';
import { mustNotBeUndone } from './rerun';
import type { Fix } from './review/fixes';
import { reviseImport } from './revise';
import { withIsins } from './stored-import';
import { readingView } from './views/mappings';

interface PickedFix {
  id: string;
  value?: string;
  expected?: string;
}

/** It changes with the ISINs that a fix concerns, and with what they would get. */
const stateOfFix = ({ targets }: Fix): string => digestOf(targets);

const fixesOf = async ({ tx, row, tasks }: OpenImport): Promise<Fix[]> =>
  tasks.fixes(await withIsins(tx, row), row.plan, (await stateOf(tx, row.firmId)).defaults);

export async function listFixes(actor: Actor, id: string): Promise<{ fixes: ProposedFix[] }> {
  const fixes = (await readImport(actor, id, fixesOf)).map((proposed) => {
    const { targets, field, choice, ...fix } = proposed;
    const state = stateOfFix(proposed);
    return { ...fix, field: fieldInfoOf(field), count: targets.length, state, choice: choice && readingView(choice) };
  });
  return { fixes };
}

function matchPicks(proposed: Fix[], picks: PickedFix[]): (Fix & PickedFix)[] {
  const picked = picks.map((pick) => {
    const fix = proposed.find(({ id }) => id === pick.id);
    if (!fix) throw new HubError(409, 'The data has changed since these fixes were proposed. Look at them again.');
    if (pick.expected !== undefined && pick.expected !== stateOfFix(fix)) {
      const now = fix.examples
        .flatMap(({ isin, after }) => (isin ? [after ? `${isin}: ${after}` : isin] : []))
        .join(', ');
      const concerns = `${fieldNamed(fix.field).label} now concerns ${fix.targets.length} of your ISINs`;
      throw new HubError(
        409,
        `The data has changed: the fix of ${concerns}${now && ` (${now})`}. Nothing was saved. Open the fixes again.`,
      );
    }
    return { ...fix, ...pick };
  });
  if (new Set(picked.map(({ group }) => group)).size < picked.length) {
    throw new HubError(422, 'Two of the fixes are alternatives to each other. Pick one of them.');
  }
  return picked;
}

function editsOf(fix: Fix & PickedFix): IsinEdit[] {
  const field = fieldNamed(fix.field);
  if (fix.kind === 'reading' || fix.kind === 'apply_older' || fix.kind === 'take_side') return [];
  if (fix.kind !== 'one_value')
    return fix.targets.map(({ isin, value = '' }) => ({ isin, edit: settledEdit(field, value, true) }));
  if (!fix.value) throw new HubError(422, `Enter a value for ${field.label}.`);
  const edit = settledEdit(field, fix.value);
  return fix.targets.map(({ isin }) => ({ isin, edit }));
}

async function saveFixes(open: OpenImport, picked: Fix[], edits: IsinEdit[], settings: ImportSettings): Promise<void> {
  const { actor, tx, row } = open;
  for (const { column, choice } of picked)
    if (column !== undefined && choice) await rememberChoice(open, settings, column);
  const sides = picked.flatMap(({ targets }) =>
    targets.flatMap(({ isin, settling }) => (settling ? { isin, ...settling } : [])),
  );
  if (edits.length + sides.length === 0) return;
  await saveChoices(tx, actor, sides);
  await saveEdits(tx, actor, edits, 'Fix Issues');
  await logActivity(tx, actor, 'edit', { file: row.filename, values: edits.length + sides.length });
}

/** A fix to a whole column becomes a setting of the import, and a fix to cells becomes edits. */
export const fixJob = importJob<OnImport<{ picks: PickedFix[] }>>('fix', (job) =>
  reviseImport(job, async (open) => {
    mustNotBeUndone(open);
    const { row } = open;
    const picked = matchPicks(await fixesOf(open), job.input.picks);
    const edits = picked.flatMap(editsOf);

    let { settings } = row;
    for (const { kind, column, choice } of picked) {
      if (column !== undefined && choice) settings = choosing(row, settings, column, choice);
      if (kind === 'apply_older') settings = { ...settings, insist: true };
    }
    return {
      settings: settings === row.settings ? undefined : settings,
      save: (saving) => saveFixes(saving, picked, edits, settings),
    };
  }),
);
