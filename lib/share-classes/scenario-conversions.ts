import { and, asc, eq, inArray } from 'drizzle-orm';
import { changeFirm, type Database, readFirm } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { digestOf } from '@/lib/check/disagreement';
import { type Conversion, conversionsOf } from '@/lib/check/entry-cost';
import type { ConversionFilter, ConversionOffer } from '@/lib/contract/endpoints/documents';
import { HubError } from '@/lib/contract/error';
import { editContributions } from '@/lib/record/edit';
import type { ShareClass } from '@/lib/record/types';
import { hasId } from '@/lib/store/sql';
import { saveContributions, settledEdit, shareClassBatches } from './edits';
import { fieldRefOf } from './views/fields';

const NOTE = 'Converted from the KID’s return after its entry cost';

const conversionsFor = ({ records }: ShareClass): Conversion[] => Object.values(records).flatMap(conversionsOf);
const idOf = (conversions: Conversion[]): string =>
  digestOf(conversions.map(({ field, formula }) => [field.code, formula]));

async function isinsOf(
  tx: Database,
  firmId: string,
  { isin, import_id, upload_id }: ConversionFilter,
): Promise<string[]> {
  if (isin) return [isin];
  const chosen = import_id ? hasId(imports.id, import_id) : upload_id ? hasId(imports.uploadId, upload_id) : undefined;
  if (!chosen) throw new HubError(422, 'Name an isin, an import_id or an upload_id.');
  const pdfs = tx
    .select({ id: imports.id })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), eq(imports.format, 'pdf'), chosen));
  const rows = await tx
    .selectDistinct({ isin: contributions.isin })
    .from(contributions)
    .where(and(eq(contributions.firmId, firmId), inArray(contributions.importId, pdfs)))
    .orderBy(asc(contributions.isin));
  return rows.map((row) => row.isin);
}

export function conversionOffers(
  { firmId }: Actor,
  filter: ConversionFilter,
): Promise<{ rows: ConversionOffer[]; total: number }> {
  return readFirm(firmId, async (tx) => {
    const rows: ConversionOffer[] = [];
    for await (const batch of shareClassBatches(tx, firmId, await isinsOf(tx, firmId, filter))) {
      for (const shareClass of batch) {
        const conversions = conversionsFor(shareClass);
        const returns = conversions.map((it) => ({ ...it, field: fieldRefOf(it.field) }));
        if (returns.length > 0) rows.push({ isin: shareClass.isin, id: idOf(conversions), returns });
      }
    }
    return { rows, total: rows.length };
  });
}

export function convertScenarios(actor: Actor, offers: Pick<ConversionOffer, 'isin' | 'id'>[]): Promise<void> {
  const waiting = new Map(offers.map(({ isin, id }) => [isin, id]));
  return changeFirm(actor.firmId, async (tx) => {
    let values = 0;
    await saveContributions(tx, actor, [...waiting.keys()], (shareClass) => {
      const conversions = conversionsFor(shareClass);
      if (conversions.length === 0 || idOf(conversions) !== waiting.get(shareClass.isin)) return [];
      waiting.delete(shareClass.isin);
      values += conversions.length;
      const edits = conversions.map(({ field, value }) => settledEdit(field, value, true));
      const made = editContributions(shareClass, edits, NOTE);
      for (const { field, formula } of conversions) {
        const sources = made.find(({ standard }) => standard === field.standard)?.sources ?? {};
        sources[field.id] = { ...sources[field.id], done: formula };
      }
      return made;
    });
    const [changed] = waiting.keys();
    if (changed)
      throw new HubError(409, `The scenarios of ${changed} have changed since they were offered. Nothing was saved.`);
    await logActivity(tx, actor, 'edit', { values, what: NOTE });
  });
}
