import type { TableProfile } from '@/lib/convert/types';
import { fieldOf } from '@/lib/standards/fields';
import { BASE_STANDARD } from '@/lib/standards/registry';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { assignFields } from './assign';
import { type Evidence, ranked } from './candidates';
import { readColumns } from './context/read-columns';
import { standardByContent, standardOfDocument } from './data-type';
import { matchColumns } from './matcher';
import { type MappingModel, ModelFailure } from './model';
import { askForFields, askForValues, type MatchedColumn, withEarlierField, withEarlierValues } from './model-step';
import { officialEvidence } from './official-evidence';
import { type Recalled, recall, withSavedReadings, withSavedTarget } from './saved';
import { standardByTemplate, type TableTemplate, templateOf } from './templates';
import type { ColumnMapping, FileMapping, MapOptions } from './types';
import { asInferred, type NamedTable, namedTemplate } from './unnamed-template';

interface MatchedTable {
  table: TableProfile;
  evidence: Evidence[];
  recalled: (Recalled | undefined)[];
  earlier?: ColumnMapping[];
}

/** Whichever standard's ISIN field a header names, the column is the file's own. */
function withOwnIsin(evidence: Evidence, standard: StandardId): Evidence {
  const isin = fieldOf(standard, STANDARDS[standard].roles.isin);
  const candidates = evidence.candidates.map((candidate) =>
    candidate.field.id === STANDARDS[candidate.field.standard].roles.isin ? { ...candidate, field: isin } : candidate,
  );
  return { ...evidence, candidates: evidence.settled ? candidates : ranked(candidates) };
}

/** Gathers once what doesn't depend on the data type, and gives a table's evidence for any of them. */
function examine(
  table: TableProfile,
  { standards, other }: TableTemplate,
  by?: NamedTable['by'],
): (standard: StandardId) => Evidence[] {
  if (other) {
    const noField = { reason: `This sheet is in the ${other}, which is not supported.`, method: 'none' as const };
    return () => table.columns.map(() => ({ candidates: [], noField, settled: true }));
  }
  const official = table.columns.map((profile) => {
    const evidence = officialEvidence(profile, standards[0]);
    return evidence && by ? asInferred(evidence, by) : evidence;
  });
  const columns = readColumns(table, (index) => official[index] !== undefined);
  return (standard) => matchColumns(columns, official, standard).map((evidence) => withOwnIsin(evidence, standard));
}

const mappingsOf = ({ table, evidence, recalled }: MatchedTable, threshold: number): ColumnMapping[] =>
  withSavedReadings(assignFields(table.columns, evidence, threshold), recalled);

/** The same with an earlier run's answers from a model, for the columns that it has not answered `anew`. */
function keepingAnswers(matched: MatchedTable, threshold: number, anew = matched.evidence): ColumnMapping[] {
  const { earlier = [] } = matched;
  const evidence = anew.map((own, at) => (own === matched.evidence[at] ? withEarlierField(own, earlier[at]) : own));
  return mappingsOf({ ...matched, evidence }, threshold).map((mapping, at) => withEarlierValues(mapping, earlier[at]));
}

const columnsOf = ({ table, evidence }: MatchedTable, mappings: ColumnMapping[]): MatchedColumn[] =>
  table.columns.flatMap((profile, index) => {
    const [own, mapping] = [evidence[index], mappings[index]];
    return own && mapping ? [{ profile, evidence: own, mapping }] : [];
  });

async function enhanced(
  matched: MatchedTable,
  standard: StandardId,
  { level, threshold }: MapOptions,
  model: MappingModel,
): Promise<ColumnMapping[]> {
  const evidence = await askForFields(columnsOf(matched, mappingsOf(matched, threshold)), standard, level, model);
  const mappings = keepingAnswers(matched, threshold, evidence);
  return level === 'aggressive' ? askForValues(columnsOf(matched, mappings), model) : mappings;
}

/** Decides a file's data type, and a field or none for each of its columns. Refuses a file of another template. */
export async function mapFile(tables: TableProfile[], options: MapOptions, model?: MappingModel): Promise<FileMapping> {
  const examined = tables.map((table) => {
    const { table: named = table, by } = namedTemplate(table) ?? {};
    const template = templateOf(named);
    return { table, template, evidenceFor: examine(named, template, by) };
  });
  const standard =
    standardByTemplate(
      examined.map(({ template }) => template),
      options.standard,
    ) ??
    standardOfDocument(tables) ??
    standardByContent(examined.flatMap(({ evidenceFor }) => evidenceFor(BASE_STANDARD.id)));

  const saved = options.saved.filter((mapping) => mapping.standard === standard);
  const matched = examined.map(({ table, evidenceFor }, at): MatchedTable => {
    const recalled = recall(table.columns, saved);
    const evidence = evidenceFor(standard).map((own, index) => {
      const profile = table.columns[index];
      return profile ? withOwnIsin(withSavedTarget(own, profile, recalled[index]), standard) : own;
    });
    return { table, evidence, recalled, earlier: options.earlier?.[at] };
  });

  const builtIn = { standard, tables: matched.map((table) => keepingAnswers(table, options.threshold)) };
  if (!model || options.level === 'minimal') return builtIn;
  try {
    return { standard, tables: await Promise.all(matched.map((table) => enhanced(table, standard, options, model))) };
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    return { ...builtIn, modelNote: `The AI model ${error.message}, so the columns were mapped without it.` };
  }
}
