import { and, asc, eq, inArray } from 'drizzle-orm';
import { type Database, readFirm } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import { Audit } from '@/lib/check/audit';
import { checkAfterEntryCost } from '@/lib/check/entry-cost';
import { type Dispute, disputesOf } from '@/lib/check/take-side';
import type { DocumentList, DocumentRow } from '@/lib/contract/endpoints/documents';
import { type ImportPlan, isinColumnOf } from '@/lib/map/plan';
import { columnFor } from '@/lib/record/place';
import type { ShareClass } from '@/lib/record/types';
import { shareClassBatches } from '@/lib/share-classes/edits';
import { findingView } from '@/lib/share-classes/views/findings';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import { NO_ISIN_COLUMN } from '../run/prepare';
import type { ImportHead } from '../stored-import';
import { refusedFiles } from '../upload-store';
import { importsOf, ofUpload } from './files';

/** One ISIN of one PDF, or a PDF that saves none. */
interface Listed {
  head: ImportHead;
  isin?: string;
  disputes: Dispute[];
}

const NOTHING = { import_id: null, error: null, isin: null, date: null, facts: 0, left_out: [], disagreements: [] };

function withDocuments(shareClass: ShareClass, today: string): Dispute[] {
  const scenarios = Object.values(shareClass.records).flatMap((record) => {
    const audit = new Audit(record.standard, today, () => {});
    checkAfterEntryCost(audit, record);
    return audit.findings.map((finding) => ({ finding, choices: [] }));
  });
  return [
    ...disputesOf(shareClass, today).filter(({ finding }) => finding.rule === 'document.disagrees'),
    ...scenarios,
  ];
}

async function listed(tx: Database, firmId: string, uploadId: string, heads: ImportHead[]): Promise<Listed[]> {
  const pdfs = tx
    .select({ id: imports.id })
    .from(imports)
    .where(and(ofUpload(firmId, uploadId), eq(imports.format, 'pdf')));
  const saved = await tx
    .selectDistinct({ id: contributions.importId, isin: contributions.isin })
    .from(contributions)
    .where(and(eq(contributions.firmId, firmId), inArray(contributions.importId, pdfs)))
    .orderBy(asc(contributions.isin));
  const disputes = new Map<string, Dispute[]>();
  for await (const batch of shareClassBatches(
    tx,
    firmId,
    saved.map(({ isin }) => isin),
  )) {
    for (const shareClass of batch) disputes.set(shareClass.isin, withDocuments(shareClass, todayUtc()));
  }
  return heads.flatMap((head): Listed[] => {
    const own = saved
      .filter(({ id }) => id === head.id)
      .map(({ isin }) => ({ head, isin, disputes: disputes.get(isin) ?? [] }));
    return own.length > 0 ? own : [{ head, disputes: [] }];
  });
}

function rowOf({ head, isin, disputes }: Listed, plan: ImportPlan | undefined): DocumentRow {
  const file = { ...NOTHING, filename: head.filename, import_id: head.id, isin: isin ?? null };
  if (head.status === 'needs_isin') return { ...file, status: 'not_saved', error: NO_ISIN_COLUMN };
  const table = plan?.tables.find((it) => it.columns[isinColumnOf(it)]?.samples[0] === isin) ?? plan?.tables[0];
  if (!plan || !table || !isin) return { ...file, status: head.status };
  const facts = table.columns.filter(({ outlets }) => outlets.length > 0);
  const dated = facts.find(
    ({ fact, outlets: [outlet] }) =>
      fact?.target && outlet && STANDARDS[outlet.target.standard].roles.referenceDates.includes(outlet.target.id),
  );
  // A disagreement with another standard is found from both ends. This keeps the end that the document has.
  const disagreements = disputes.flatMap(({ finding, choices }) => {
    const fact = columnFor(table, finding.standard, finding.fieldId)?.fact;
    const ways = choices.map(({ id, label, effect }) => ({ id, label, effect }));
    return fact ? [{ ...findingView(finding), choices: ways, page: fact.page, quote: fact.quote }] : [];
  });
  const left_out = plan.skipped.map(({ sheet, reason }) => `${sheet}: ${reason}`);
  return {
    ...file,
    status: head.status,
    date: dated?.samples[0] ?? null,
    facts: facts.length,
    left_out,
    disagreements,
  };
}

/** What became of an upload's PDFs, as the records stand now. What needs attention comes first. */
export function uploadDocuments(
  { firmId }: Actor,
  uploadId: string,
  { limit, offset }: { limit: number; offset: number },
): Promise<DocumentList> {
  return readFirm(firmId, async (tx) => {
    const heads = (await importsOf(tx, firmId, uploadId)).filter(({ format }) => format === 'pdf');
    const refused = (await refusedFiles(tx, uploadId)).map(
      ({ filename, error }): DocumentRow => ({ ...NOTHING, filename, error, status: 'not_saved' }),
    );
    const urgency = ({ head, disputes }: Listed): number =>
      head.status === 'needs_isin' ? 2 : Math.sign(disputes.length);
    const saved = (await listed(tx, firmId, uploadId, heads)).sort((a, b) => urgency(b) - urgency(a));
    const page = [...refused, ...saved].slice(offset, offset + limit);
    const plans = await tx
      .select({ id: imports.id, plan: imports.plan })
      .from(imports)
      .where(
        and(
          eq(imports.firmId, firmId),
          inArray(
            imports.id,
            page.flatMap((it) => ('head' in it ? [it.head.id] : [])),
          ),
        ),
      );
    const having = (status: ImportHead['status']): number => heads.filter((head) => head.status === status).length;
    return {
      rows: page.map((it) => ('head' in it ? rowOf(it, plans.find(({ id }) => id === it.head.id)?.plan) : it)),
      total: refused.length + saved.length,
      files: { applied: having('applied'), undone: having('undone'), not_saved: refused.length + having('needs_isin') },
      isins_in_disagreement: new Set(saved.flatMap(({ isin, disputes }) => (disputes.length > 0 ? [isin] : []))).size,
    };
  });
}
