import { Refusal } from '@/lib/read/refusal';
import { emptyShareClass } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { type ExportForm, exportPieces } from './export-file';
import type { Ledger } from './ledger';
import { DEFAULT_SETTINGS, hasIsinColumn, type ImportPlan, type ImportSettings } from './plan';
import { preparePlan } from './prepare';
import { type ImportOutcome, runImport } from './run-import';
import { surveyFile } from './survey';

/** Runs files through the same stages as the server, in memory. It keeps records but no history. */
export class OfflineHub {
  readonly shareClasses = new Map<string, ShareClass>();

  async import(bytes: Uint8Array, chosen: Partial<ImportSettings> = {}): Promise<ImportOutcome & { plan: ImportPlan }> {
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    const survey = await surveyFile(bytes);
    const plan = await preparePlan(survey, settings);
    if (!hasIsinColumn(plan)) throw new Refusal('no_isin_column', 'No ISIN column was found. Every row needs an ISIN.');
    return { ...(await runImport(this.ledger, { survey, plan, settings })), plan };
  }

  async export(isins: string[], form: ExportForm): Promise<Buffer> {
    // An export uses up the records that it is given.
    const shareClasses: Ledger['shareClasses'] = async (batch) =>
      structuredClone(await this.ledger.shareClasses(batch));
    const pieces: Uint8Array[] = [];
    for await (const piece of exportPieces({ ...this.ledger, shareClasses }, isins, form)) pieces.push(piece);
    return Buffer.concat(pieces);
  }

  private readonly ledger: Ledger = {
    shareClasses: async (isins) => isins.flatMap((isin) => this.shareClasses.get(isin) ?? []),
    histories: async () => [],
    delivered: async () => [],
    post: async (postings) => {
      for (const { isin, standings } of postings) {
        const shareClass = this.shareClasses.get(isin) ?? emptyShareClass(isin);
        for (const { record } of standings) shareClass.records[record.standard] = record;
        this.shareClasses.set(isin, shareClass);
      }
    },
  };
}
