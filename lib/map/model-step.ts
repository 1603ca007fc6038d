import type { ColumnProfile } from '@/lib/convert/types';
import { cellText } from '@/lib/read/source';
import { fieldNamed, isSameField } from '@/lib/standards/fields';
import type { Field, StandardId } from '@/lib/standards/types';
import { type Candidate, CREDIBLE, type Evidence, keyOf, ranked } from './candidates';
import type { ColumnAnswer, MappingModel } from './model';
import { askInBatches } from './model-batches';
import { isOffList, questionFor, samplesOf, sampleText, shortlistOf } from './model-questions';
import type { ColumnMapping, EnhancementLevel } from './types';
import { valueFit } from './value-evidence';

/** A column with the built-in result. */
export interface MatchedColumn {
  profile: ColumnProfile;
  evidence: Evidence;
  mapping: ColumnMapping;
}

/** From here on the built-in matcher is sure, and a model's other opinion is only a suggestion. */
const SURE = 0.9;
/** A model's own confidence is no measurement, so alone it never reaches the top band. */
const MODEL_ALONE = 0.85;
const OVERRULED = 0.6;
const MOST_COLUMNS = 200;
/** These words in a mapping's reason are the only record that its translations came from a model. */
const TRANSLATED = 'The AI model translated';

function isAsked({ profile, evidence, mapping }: MatchedColumn, level: EnhancementLevel): boolean {
  if (evidence.settled || profile.filled === 0) return false;
  return level === 'aggressive' || (mapping.target ? mapping.confidence < SURE : !evidence.noField);
}

const overruled = (candidates: Candidate[], most: number): Candidate[] =>
  candidates.map((candidate) => ({ ...candidate, confidence: Math.min(candidate.confidence, most) }));

function withAnswer(column: MatchedColumn, shortlist: Field[], answer: ColumnAnswer): Evidence {
  const { profile, evidence, mapping } = column;
  const stated = Math.max(0, Math.min(1, answer.confidence));
  // Without its ISIN column a file is lost, and a check digit knows better than a model.
  const isFirm = mapping.target !== null && (mapping.confidence >= SURE || fieldNamed(mapping.target).type === 'isin');
  if (answer.field === null) {
    if (isFirm || !mapping.target || stated < CREDIBLE) return evidence;
    const reason = 'The AI model found that none of the likely fields is this column.';
    return { candidates: overruled(evidence.candidates, OVERRULED), noField: { reason, method: 'llm_enhanced' } };
  }

  const field = shortlist.find(({ code }) => code === answer.field);
  if (!field) return evidence;
  const agrees = isSameField(field, mapping.target);
  const fit = valueFit(profile, field);
  const isAgainstValues = fit === 'contradict' || (fit === 'unread' && !field.codes);
  if (agrees ? isFirm : isAgainstValues) return evidence;

  const confidence = agrees
    ? Math.max(mapping.confidence, Math.min(stated, SURE))
    : Math.min(stated, isFirm ? OVERRULED : MODEL_ALONE);
  const reason = `The AI model chose ${field.label}${agrees ? ', as did the built-in matcher' : ' from a shortlist'}.`;
  const others = evidence.candidates.filter((candidate) => !isSameField(candidate.field, field));
  const rest = isFirm || confidence < CREDIBLE ? others : overruled(others, OVERRULED);
  return {
    candidates: ranked([{ field, confidence, method: 'llm_enhanced', reason }, ...rest]),
    assumption: evidence.assumption,
  };
}

/** A column's evidence with the field, or the lack of one, that a model chose in an earlier run. */
export function withEarlierField(evidence: Evidence, earlier?: ColumnMapping): Evidence {
  if (evidence.settled || earlier?.method !== 'llm_enhanced') return evidence;
  const { target, confidence, method, reason } = earlier;
  const others = overruled(evidence.candidates, OVERRULED);
  if (!target) return { candidates: others, noField: { reason, method } };
  const candidates = ranked([{ field: fieldNamed(target), confidence, method, reason }, ...others]);
  return { candidates, assumption: evidence.assumption };
}

/** A mapping with the list values that a model translated for the same field in an earlier run. */
export function withEarlierValues(mapping: ColumnMapping, earlier?: ColumnMapping): ColumnMapping {
  const at = earlier?.reason.indexOf(TRANSLATED) ?? -1;
  if (!earlier || at < 0 || !isSameField(earlier.target, mapping.target)) return mapping;
  const translations = { ...earlier.hint?.translations, ...mapping.hint?.translations };
  const reason = mapping.reason.includes(TRANSLATED) ? mapping.reason : `${mapping.reason} ${earlier.reason.slice(at)}`;
  return { ...mapping, reason, hint: { ...mapping.hint, translations } };
}

/** Each column's evidence after a model has chosen among its shortlist. */
export async function askForFields(
  columns: MatchedColumn[],
  standard: StandardId,
  level: EnhancementLevel,
  model: MappingModel,
): Promise<Evidence[]> {
  const taken = new Set(
    columns.flatMap(({ mapping: { target, confidence } }) => (target && confidence >= SURE ? keyOf(target) : [])),
  );
  const asked = columns
    .flatMap((column, id) => (isAsked(column, level) ? [{ id, ...column }] : []))
    .slice(0, MOST_COLUMNS)
    .map((column) => ({ ...column, shortlist: shortlistOf(column.profile, column.evidence, standard, taken) }))
    .filter(({ shortlist }) => shortlist.length > 0);
  const questions = asked.map(({ id, profile, evidence, shortlist }) =>
    questionFor(id, profile, samplesOf(profile, evidence), shortlist),
  );
  const answers = await askInBatches(questions, (batch) => model.chooseFields(batch));

  return columns.map((column, id) => {
    const shortlist = asked.find((question) => question.id === id)?.shortlist;
    const answer = answers.find((each) => each.id === id);
    return shortlist && answer ? withAnswer(column, shortlist, answer) : column.evidence;
  });
}

/** The mappings, with a model's translations of the sample values that their fields' lists don't know. */
export async function askForValues(columns: MatchedColumn[], model: MappingModel): Promise<ColumnMapping[]> {
  const questions = columns.flatMap(({ profile, evidence, mapping }, id) => {
    const field = mapping.target && fieldNamed(mapping.target);
    if (!field?.codes) return [];
    const translated = new Set(Object.keys(mapping.hint?.translations ?? {}).map((text) => text.toLowerCase()));
    const values = samplesOf(profile, evidence)
      .filter((value) => sampleText(value) === cellText(value.cell).trim() && isOffList(profile, value, field))
      .map(sampleText)
      .filter((text) => !translated.has(text.toLowerCase()));
    return values.length > 0 ? [{ id, field: field.label, values, list: field.codes }] : [];
  });
  const answers = await askInBatches(questions.slice(0, MOST_COLUMNS), (batch) => model.translateValues(batch));

  return columns.map(({ mapping }, id) => {
    const question = questions.find((each) => each.id === id);
    const pairs = answers.flatMap((answer) => {
      const listed = question?.list.find(({ value }) => value === answer.listValue);
      return answer.id === id && listed && question?.values.includes(answer.value)
        ? [[answer.value, listed.value]]
        : [];
    });
    if (pairs.length === 0) return mapping;
    const translations = { ...Object.fromEntries(pairs), ...mapping.hint?.translations };
    const reason = `${mapping.reason} ${TRANSLATED} ${pairs.map(([from, to]) => `"${from}" as ${to}`).join(', ')}.`;
    return { ...mapping, reason, hint: { ...mapping.hint, translations } };
  });
}
