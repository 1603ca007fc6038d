import { judge } from '@/lib/check/auditor';
import { updatesFor } from '@/lib/check/copies';
import type { FirmDefault } from '@/lib/check/offers';
import { offersFor } from '@/lib/check/offers';
import { type Choice, disputesOf } from '@/lib/check/take-side';
import { displayValue } from '@/lib/convert/display';
import { isCountryCode } from '@/lib/convert/kinds/country';
import { nearestValue } from '@/lib/convert/nearest';
import type { ReadingChoice } from '@/lib/convert/types';
import type { ImportPlan } from '@/lib/map/plan';
import { contentOf } from '@/lib/record/contribution';
import { isFilledByProduct } from '@/lib/record/edit';
import type { Finding } from '@/lib/record/finding';
import { columnFor } from '@/lib/record/place';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldNamed, fieldOf, isSameField, nameOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldName } from '@/lib/standards/types';
import type { RecordStore } from '@/lib/store/record-store';
import { type Contributed, contributedBy, type StoredImport } from './contributed';

const EXAMPLES = 3;
const MOST_FIXES = 300;

export interface Fix {
  id: string;
  kind:
    | 'reading'
    | 'nearest_value'
    | 'other_standard'
    | 'from_isin'
    | 'firm_default'
    | 'one_value'
    | 'apply_older'
    | 'take_side';
  /** Fixes of one group are alternatives. */
  group: string;
  field: FieldName;
  title: string;
  examples: { isin: string | null; before: string | null; after: string | null }[];
  /** The ISINs concerned, each with its new value if the fix knows one. */
  targets: { isin: string; value?: string; settling?: Pick<Choice, 'edits' | 'settles'> }[];
  column?: string;
  choice?: ReadingChoice;
}

type Proposal = Omit<Fix, 'targets' | 'examples'> &
  Partial<Pick<Fix, 'examples'>> & { before?: string; value?: string; after?: string } & Pick<
    Fix['targets'][number],
    'settling'
  >;

const groupOf = ({ standard, id }: Field, state: string): string => `${state}:${standard}:${id}`;

function readingProposals({ contribution }: Contributed, plan: ImportPlan, field: Field): Proposal[] {
  const origin = contribution.sources[field.id]?.origin ?? contribution.origin;
  const table = origin && plan.tables[origin.table];
  const column = table && columnFor(table, field.standard, field.id);
  if (!column?.question || contribution.flagged[field.id]?.state !== 'held') return [];
  const { examples, answers } = column.question;
  return answers.map(({ label, choice, reads }, index) => ({
    id: `reading:${column.name}:${JSON.stringify(choice)}`,
    kind: 'reading',
    group: `reading:${column.name}`,
    field: nameOf(field),
    title: `${index === 0 ? 'Confirm' : 'Change'} how "${column.name}" is read: ${label}`,
    examples: examples.map((before, at) => ({ isin: null, before, after: reads[at] ?? null })),
    column: column.name,
    choice,
  }));
}

function nearestProposals(field: Field, text: string): Proposal[] {
  const value = nearestValue(field, text);
  if (value === undefined) return [];
  const id = `${groupOf(field, 'invalid')}:${value}`;
  const title = `Replace with the nearest valid value, ${displayValue(field, value)}`;
  return [{ id, kind: 'nearest_value', group: id, field: nameOf(field), title, before: text, value }];
}

/** Only ever offered: a fund usually has its ISIN from its home country, but a note or a foreign feeder may not. */
function isinProposals(isin: string, field: Field): Proposal[] {
  const value = isin.slice(0, 2);
  if (field.id !== STANDARDS[field.standard].roles.domicile || !isCountryCode(value)) return [];
  const group = groupOf(field, 'missing');
  const title = 'Take the country that issued the ISIN, which is usually the domicile';
  return [{ id: `${group}:isin`, kind: 'from_isin', group, field: nameOf(field), title, value }];
}

function gapProposals({ shareClass }: Contributed, field: Field, defaults: FirmDefault[]): Proposal[] {
  const group = groupOf(field, 'missing');
  const gap = { group, field: nameOf(field) };
  const offers = offersFor(shareClass, field.standard).filter(({ fieldId }) => fieldId === field.id);
  return [
    ...offers.map(({ from, value, relation }): Proposal => {
      const caution = relation === 'related' ? ', which is related but not defined alike' : '';
      const title = `Take ${fieldNamed(from).label} from the ${STANDARDS[from.standard].name} data${caution}`;
      return { ...gap, id: `${group}:${from.standard}:${from.id}`, kind: 'other_standard', title, value };
    }),
    ...defaults
      .filter((usual) => isSameField(usual.field, field))
      .map(
        ({ value }): Proposal => ({
          ...gap,
          id: `${group}:default`,
          kind: 'firm_default',
          title: "Use the firm's default",
          value,
        }),
      ),
    ...isinProposals(shareClass.isin, field),
    { ...gap, id: group, kind: 'one_value', title: 'Set one value for all rows that lack it' },
  ];
}

/** Each side of the disagreements that the import's audit reports. */
function sideProposals({ shareClass }: Contributed, findings: Finding[]): Proposal[] {
  if (!findings.some(({ rule }) => /^(document|standards)\./.test(rule))) return [];
  return disputesOf(shareClass, todayUtc()).flatMap(({ finding: { rule, standard, fieldId }, choices }) => {
    if (!findings.some((it) => it.rule === rule && it.standard === standard && it.fieldId === fieldId)) return [];
    const field = fieldOf(standard, fieldId);
    const present = shareClass.records[standard]?.values[fieldId];
    return choices.flatMap(({ forAll, edits, settles, effect }): Proposal | [] =>
      forAll
        ? {
            id: `side:${forAll.group}:${forAll.key}`,
            kind: 'take_side',
            group: `side:${forAll.group}`,
            field: nameOf(field),
            title: forAll.title,
            before: present && displayValue(field, present),
            after: effect,
            settling: { edits, settles },
          }
        : [],
    );
  });
}

function copyProposals({ shareClass, contribution: { standard } }: Contributed, findings: Finding[]): Proposal[] {
  const behind = findings.filter(({ rule }) => rule === 'copy.behind').map(({ fieldId }) => fieldId);
  const updates =
    behind.length > 0 ? updatesFor(shareClass, standard).filter(({ fieldId }) => behind.includes(fieldId)) : [];
  return updates.map(({ fieldId, from, value }) => {
    const field = fieldOf(standard, fieldId);
    const id = `${groupOf(field, 'behind')}:${from.standard}:${from.id}`;
    const title = `Take the new ${fieldNamed(from).label} from the ${STANDARDS[from.standard].name} data, from which it was copied`;
    const before = displayValue(field, shareClass.records[standard]?.values[fieldId] ?? '');
    return { id, kind: 'other_standard', group: id, field: nameOf(field), title, before, value };
  });
}

function proposalsFor(contributed: Contributed, plan: ImportPlan, defaults: FirmDefault[]): Proposal[] {
  const { shareClass, contribution } = contributed;
  const record = shareClass.records[contribution.standard];
  if (!record) return [];
  const { findings, blockers } = judge(shareClass, contribution, todayUtc(), () => {});
  const ids = blockers.filter((id) => findings.some(({ fieldId }) => fieldId === id));
  const onCells = ids.flatMap((id) => {
    const [field, flag] = [fieldOf(record.standard, id), record.flagged[id]];
    if (flag)
      return flag.state === 'held' ? readingProposals(contributed, plan, field) : nearestProposals(field, flag.text);
    return contentOf(record, id) === '' && !isFilledByProduct(field) ? gapProposals(contributed, field, defaults) : [];
  });
  const acrossSources = [...copyProposals(contributed, findings), ...sideProposals(contributed, findings)];
  const older = findings.find(({ rule }) => rule === 'upload.older');
  if (!older || contribution.kind !== 'row') return [...onCells, ...acrossSources];
  const field = { standard: older.standard, id: older.fieldId };
  const [before, value] = [record.values[field.id], contribution.values[field.id]];
  return [
    ...onCells,
    ...acrossSources,
    { id: 'older', kind: 'apply_older', group: 'older', field, title: 'Apply the older rows anyway', before, value },
  ];
}

/** What could be done about the findings that keep an import's ISINs from being Ready, and about disagreements. Nothing is changed. */
export async function proposeFixes(
  store: RecordStore,
  stored: StoredImport,
  plan: ImportPlan,
  defaults: FirmDefault[],
): Promise<Fix[]> {
  const fixes = new Map<string, Fix>();
  for await (const contributed of contributedBy(store, stored)) {
    const { isin } = contributed.shareClass;
    for (const { before, value, after, settling, examples, ...proposal } of proposalsFor(contributed, plan, defaults)) {
      const fix = fixes.get(proposal.id) ?? { ...proposal, examples: examples ?? [], targets: [] };
      fixes.set(fix.id, fix);
      if (fix.targets.at(-1)?.isin === isin) continue;
      if (fix.targets.push({ isin, value, settling }) > EXAMPLES || examples) continue;
      fix.examples.push({
        isin,
        before: before ?? null,
        after: after ?? (value ? displayValue(fieldNamed(fix.field), value) : null),
      });
    }
  }
  const needsTyping = ({ kind }: Fix): number => Number(kind === 'one_value');
  return [...fixes.values()].sort((a, b) => needsTyping(a) - needsTyping(b)).slice(0, MOST_FIXES);
}
