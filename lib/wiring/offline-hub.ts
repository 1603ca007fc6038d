import { Auditor } from '@/lib/check/auditor';
import type { ExportContents, ExportForm } from '@/lib/exports/types';
import { writeExport } from '@/lib/exports/write-export';
import { profileFile } from '@/lib/imports/run/file-profile';
import { preparePlan } from '@/lib/imports/run/prepare';
import { type ImportOutcome, runImport } from '@/lib/imports/run/run-import';
import { isSameLayout } from '@/lib/map/choices';
import { DEFAULT_SETTINGS, hasIsinColumn, type ImportPlan, type ImportSettings, layoutOf } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { emptyShareClass } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { versionFault } from '@/lib/standards/versions';
import type { RecordStore } from '@/lib/store/record-store';

/** Runs files through the same stages as the server, in memory. It keeps records but no history. */
export class OfflineHub {
  readonly shareClasses = new Map<string, ShareClass>();
  private readonly layouts: string[][] = [];

  /** Given a version of the file's standard in `checkedAs`, the audit is by that version. */
  async import(
    bytes: Uint8Array,
    chosen: Partial<ImportSettings> = {},
    fileName?: string,
    checkedAs?: string,
  ): Promise<ImportOutcome & { plan: ImportPlan }> {
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    const fileProfile = await profileFile(bytes, { fileName, chosen: settings.encoding });
    const plan = await preparePlan(fileProfile, settings);
    if (!hasIsinColumn(plan)) throw new Refusal('no_isin_column', 'No ISIN column was found. Every row needs an ISIN.');
    const layout = layoutOf(plan);
    const position = this.layouts.push(layout);
    const id = `layout:${this.layouts.findIndex((other) => isSameLayout(other, layout))}`;
    const source = { id, position, day: todayUtc() };
    const isKnown = checkedAs !== undefined && !versionFault(plan.standard, checkedAs);
    const auditor = isKnown ? new Auditor(source.day, checkedAs) : undefined;
    const outcome = await runImport(this.storeFor(auditor), { fileProfile, plan, settings, source });
    return { ...outcome, audit: auditor?.finish(outcome.rejected) ?? outcome.audit, plan };
  }

  async export(isins: string[], form: ExportForm): Promise<ExportContents & { bytes: Buffer }> {
    // An export uses up the records that it is given.
    const shareClassPage: RecordStore['shareClassPage'] = async (batch) =>
      structuredClone(await this.storeFor().shareClassPage(batch));
    const pieces: Uint8Array[] = [];
    const contents = await writeExport({ shareClassPage }, { isins }, form, (piece) => void pieces.push(piece));
    return { ...contents, bytes: Buffer.concat(pieces) };
  }

  private readonly shareClassesOf = async (isins: string[]): Promise<ShareClass[]> =>
    isins.flatMap((isin) => this.shareClasses.get(isin) ?? []);

  /** `auditor` sees each contribution as it is saved. */
  private storeFor(auditor?: Auditor): RecordStore {
    return {
      shareClasses: this.shareClassesOf,
      shareClassPage: async (isins) => ({ isins, items: await this.shareClassesOf(isins) }),
      histories: async () => [],
      historyPage: async (isins) => ({ isins, items: [] }),
      contributed: async () => [],
      restate: async () => {},
      save: async (updates) => {
        for (const { isin, readinesses, contributions } of updates) {
          const shareClass = this.shareClasses.get(isin) ?? emptyShareClass(isin);
          for (const { record } of readinesses) shareClass.records[record.standard] = record;
          this.shareClasses.set(isin, shareClass);
          for (const { contribution } of contributions) auditor?.add(shareClass, contribution);
        }
      },
    };
  }
}
