import { changeFirm, type Database, readFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import type { StartOutlook, StartRequest } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf, findField } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import { type DataType, type Field, STANDARD_OF, type StandardId } from '@/lib/standards/types';
import { stateOf } from '@/lib/store/firm-state';
import { type IsinEdit, saveEdits, settledEdit, shareClassBatches } from './edits';
import { type StartChoices, type StartOffer, startRecord } from './start-record';
import { fieldInfoOf, fieldRefOf, gapOf } from './views/fields';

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
      .map(({ field, value }) => settledEdit(ownField(standard, field), value)),
    defaults: (await stateOf(tx, firmId)).defaults,
  };
}

function sectionsView({ standard, sections: chosen }: StartChoices): StartOutlook['sections'] {
  return SWITCHES[standard].map(({ id, sections }) => ({
    key: fieldOf(standard, id).key,
    title: STANDARDS[standard].sections.find((section) => section.id === sections[0])?.title.replace(/:.*/, '') ?? id,
    on: chosen.includes(id),
  }));
}

/** Works out the start for each share class, and hands each batch's edits to `keep`. */
async function outlookOf(
  tx: Database,
  firmId: string,
  isins: string[],
  choices: StartChoices,
  keep?: (edits: IsinEdit[]) => Promise<void>,
): Promise<Omit<StartOutlook, 'refused'>> {
  const { standard } = choices;
  const offered = new Map<string, StartOffer & { isins: number }>();
  const blocked = new Map<string, number>();
  const counts = { isins: 0, ready: 0 };

  for await (const shareClasses of shareClassBatches(tx, firmId, isins)) {
    const batch = shareClasses.flatMap((shareClass) => {
      const { edits, offers } = startRecord(shareClass, choices);
      for (const offer of offers) offered.set(offer.id, { ...offer, isins: (offered.get(offer.id)?.isins ?? 0) + 1 });
      const { ready, blockers } = checkRecord(shareClass, standard, todayUtc());
      for (const id of blockers) blocked.set(id, (blocked.get(id) ?? 0) + 1);
      counts.isins++;
      if (ready) counts.ready++;
      return edits.map((edit) => ({ isin: shareClass.isin, edit }));
    });
    await keep?.(batch);
  }
  return {
    ...counts,
    sections: sectionsView(choices),
    offers: [...offered.values()].map(({ field, from, value, ...offer }) => ({
      ...offer,
      field: fieldInfoOf(field),
      from: from ? fieldRefOf(from) : null,
      example: value,
    })),
    remaining: [...blocked].sort(([a], [b]) => a.localeCompare(b)).map(([id, count]) => gapOf({ standard, id }, count)),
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
    const choices = await choicesFrom(tx, firmId, standard, { ...request, values });
    return { ...(await outlookOf(tx, firmId, request.isins, choices)), refused };
  });
}

export function start(actor: Actor, dataType: DataType, request: StartRequest): Promise<StartOutlook> {
  const { firmId } = actor;
  const standard = STANDARD_OF[dataType];
  const note = `Start of the ${STANDARDS[standard].name}`;
  return changeFirm(firmId, async (tx) => {
    const choices = await choicesFrom(tx, firmId, standard, request);
    const result = await outlookOf(tx, firmId, request.isins, choices, (edits) => saveEdits(tx, actor, edits, note));
    await logActivity(tx, actor, 'edit', { what: note, isins: result.isins });
    return { ...result, refused: [] };
  });
}
