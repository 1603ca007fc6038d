import { changeFirm, type Database, readFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import { COPIED } from '@/lib/check/offers';
import type { StartOutlook, StartRequest } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf, findField } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import { type DataType, type Field, STANDARD_OF, type StandardId } from '@/lib/standards/types';
import { stateOf } from '@/lib/store/firm-state';
import { addDefaults } from './defaults';
import { type IsinEdit, saveEdits, settledEdit, shareClassBatches } from './edits';
import { Snapshot } from './snapshot';
import { offerId, type StartChoices, type StartOffer, startRecord } from './start-record';
import { fieldInfoOf, fieldRefOf, gapOf } from './views/fields';

type Counts = Map<string, number>;

function count(counts: Counts, keys: string[]): void {
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
}

function ownField(standard: StandardId, name: string): Field {
  const field = findField(standard, name);
  if (!field) throw new HubError(422, `${STANDARDS[standard].name} has no field "${name}".`);
  return field;
}

async function choicesFrom(
  tx: Database,
  firmId: string,
  standard: StandardId,
  request: StartRequest,
): Promise<StartChoices> {
  return {
    standard,
    sections:
      request.sections?.map((name) => ownField(standard, name).id) ?? STANDARDS[standard].roles.startSwitches ?? [],
    offers: request.offers,
    typed: request.values
      .filter(({ value }) => value !== '')
      .map(({ field, value, after }) => ({ ...settledEdit(ownField(standard, field), value), after })),
    defaults: (await stateOf(tx, firmId)).defaults,
  };
}

function sectionsView({ standard, sections: chosen }: StartChoices, switchedOn: Counts): StartOutlook['sections'] {
  return SWITCHES[standard].map(({ id, sections }) => ({
    key: fieldOf(standard, id).key,
    title: STANDARDS[standard].sections.find((section) => section.id === sections[0])?.title.replace(/:.*/, '') ?? id,
    on: chosen.includes(id),
    overrules: switchedOn.get(id) ?? 0,
  }));
}

/** A start rests on the template's own values, on the facts that it can copy, and on the firm's defaults. */
function snapshotFor({ standard, defaults }: StartChoices, { isins, expected }: StartRequest): Snapshot {
  const facts = new Set(COPIED[standard].map(({ other }) => other));
  const snapshot = new Snapshot(isins, expected, (field) => field.standard === standard || facts.has(field));
  snapshot.addDefaults(defaults);
  return snapshot;
}

/** Works out the start for each share class, and hands each batch's edits to `keep`. */
async function outlookOf(
  tx: Database,
  firmId: string,
  { isins, values }: StartRequest,
  choices: StartChoices,
  snapshot: Snapshot,
  keep?: (edits: IsinEdit[]) => Promise<void>,
): Promise<Omit<StartOutlook, 'refused'>> {
  const { standard, typed } = choices;
  const examples = new Map<string, StartOffer>();
  const [offered, answered, switched, blocked]: [Counts, Counts, Counts, Counts] = [
    new Map(),
    new Map(),
    new Map(),
    new Map(),
  ];
  const counts = { isins: 0, ready: 0 };

  for await (const shareClasses of shareClassBatches(tx, firmId, isins)) {
    const batch = shareClasses.flatMap((shareClass) => {
      snapshot.add(shareClass);
      const { edits, offers, switchedOn } = startRecord(shareClass, choices);
      const { ready, blockers } = checkRecord(shareClass, standard, todayUtc());
      for (const offer of offers) if (!examples.get(offer.id)?.isDue) examples.set(offer.id, offer);
      count(
        offered,
        offers.filter(({ isDue }) => isDue).map(({ id }) => id),
      );
      count(
        answered,
        typed.filter((answer) => edits.includes(answer)).map(({ field }) => field.id),
      );
      count(switched, switchedOn);
      count(blocked, blockers);
      counts.isins++;
      if (ready) counts.ready++;
      return edits.map((edit) => ({ isin: shareClass.isin, edit }));
    });
    await keep?.(batch);
  }
  return {
    ...counts,
    state: snapshot.state,
    sections: sectionsView(choices, switched),
    offers: [...examples.values()].map(({ id, field, from, value, relation, taken }) => ({
      id,
      field: fieldInfoOf(field),
      from: from ? fieldRefOf(from) : null,
      relation,
      example: value,
      isins: offered.get(id) ?? 0,
      taken,
    })),
    answers: values
      .filter(({ value }) => value !== '')
      .map(({ field }, index) => ({ field, isins: answered.get(typed[index]?.field.id ?? '') ?? 0 })),
    remaining: [...blocked].sort(([a], [b]) => a.localeCompare(b)).map(([id, isins]) => gapOf({ standard, id }, isins)),
  };
}

function refusalsOf(standard: StandardId, { values }: StartRequest): StartOutlook['refused'] {
  return values.flatMap(({ field: name, value }) => {
    const field = ownField(standard, name);
    try {
      settledEdit(field, value);
      return [];
    } catch (error) {
      if (error instanceof HubError) return { field: name, message: error.message };
      throw error;
    }
  });
}

/** A form asks for this while it is being filled in, so one bad value must not hide what the others give. */
export function outlook({ firmId }: Actor, dataType: DataType, request: StartRequest): Promise<StartOutlook> {
  const standard = STANDARD_OF[dataType];
  const refused = refusalsOf(standard, request);
  const values = request.values.filter(({ field }) => !refused.some((refusal) => refusal.field === field));
  return readFirm(firmId, async (tx) => {
    const taken = { ...request, values };
    const choices = await choicesFrom(tx, firmId, standard, taken);
    return { ...(await outlookOf(tx, firmId, taken, choices, snapshotFor(choices, request))), refused };
  });
}

export function start(actor: Actor, dataType: DataType, request: StartRequest): Promise<StartOutlook> {
  const { firmId } = actor;
  const standard = STANDARD_OF[dataType];
  const note = `Start of the ${STANDARDS[standard].name}`;
  return changeFirm(firmId, async (tx) => {
    const choices = await choicesFrom(tx, firmId, standard, request);
    const snapshot = snapshotFor(choices, request);
    const result = await outlookOf(tx, firmId, request, choices, snapshot, (edits) =>
      saveEdits(tx, actor, edits, note),
    );

    const taken = new Set(request.offers ?? result.offers.filter((offer) => offer.taken).map(({ id }) => id));
    const { fields } = STANDARDS[standard];
    const copied = COPIED[standard].filter(({ own, other }) => taken.has(offerId(own.id, other)));
    const usual = request.values
      .filter(({ as_default }) => as_default)
      .map(({ field, value }) => ({ field: ownField(standard, field), value }));
    snapshot.mustBeAsSeen(
      [...fields, ...copied.map(({ other }) => other)],
      [...fields.filter(({ id }) => taken.has(offerId(id))), ...usual.map(({ field }) => field)],
    );
    if (usual.length > 0) await addDefaults(tx, firmId, usual);
    await logActivity(tx, actor, 'edit', { what: note, isins: result.isins });
    return { ...result, refused: [] };
  });
}
