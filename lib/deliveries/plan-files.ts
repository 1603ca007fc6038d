import { createHash } from 'node:crypto';
import type { Database } from '@/db/database';
import type { LeftOut } from '@/lib/contract/endpoints/exports';
import type { RecipientFile } from '@/lib/contract/endpoints/recipients';
import { HubError } from '@/lib/contract/error';
import type { Selection } from '@/lib/contract/schemas/selection';
import { formFault } from '@/lib/exports/form-fault';
import { standardsOf } from '@/lib/exports/layouts/columns';
import { planLayoutExport } from '@/lib/exports/layouts/export-in-layout';
import { findLayout } from '@/lib/exports/layouts/saved-layouts';
import { planExport } from '@/lib/exports/make-export';
import type { AskedIsins } from '@/lib/exports/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import { DATA_TYPE_OF, type DataType } from '@/lib/standards/types';
import { versionOf } from '@/lib/standards/versions';
import { stateOf } from '@/lib/store/firm-state';
import type { FileForm } from './draft/file-rows';
import type { RecipientRow } from './stored';

export interface FilePlan {
  /** A file is compared with the one of the same key in an earlier delivery. */
  key: string;
  label: string;
  /** Its name, without the date and the extension. */
  stem: string;
  /** Where a left-out ISIN is mended. */
  dataType: DataType | null;
  form: FileForm;
  asked: AskedIsins;
  leftOut: LeftOut[];
}

async function planLayout(
  tx: Database,
  firmId: string,
  { layout: id, ...options }: Extract<RecipientFile, { layout: string }>,
  selection: Selection,
): Promise<FilePlan> {
  const layout = await findLayout(tx, firmId, id).catch((error: unknown) => {
    throw error instanceof HubError
      ? new HubError(422, "One of the recipient's layouts does not exist. An admin must choose another.")
      : error;
  });
  const { isins, ...form } = await planLayoutExport(tx, firmId, id, { ...options, scope: 'ready', selection });
  const [only, ...others] = standardsOf(layout);
  return {
    key: layout.id,
    label: layout.name,
    stem: layout.name.replace(/[^\p{L}\p{N}]+/gu, '_').slice(0, 60),
    dataType: only && others.length === 0 ? DATA_TYPE_OF[only] : null,
    form,
    asked: { isins },
    leftOut: [],
  };
}

/** Refuses a file that could never be made. */
export async function checkFile(tx: Database, firmId: string, file: RecipientFile): Promise<void> {
  if ('layout' in file) return void (await planLayout(tx, firmId, file, { isins: [] }));
  const fault = formFault({ ...file, scope: 'ready' });
  if (fault) throw new HubError(422, fault);
}

async function planFile(tx: Database, firmId: string, file: RecipientFile, selection: Selection): Promise<FilePlan> {
  if ('layout' in file) return planLayout(tx, firmId, file, selection);
  const { name, roles } = STANDARDS[file.standard];
  const version = versionOf(file.standard, file.version);
  return {
    ...(await planExport(tx, firmId, { ...file, scope: 'ready', selection })),
    key: file.standard,
    label: `${name} ${version.name}`,
    // As FinDatEx suggests: the template, then its version cell.
    stem: `${name}_${version.cell ?? roles.version?.value ?? version.name}`,
    dataType: DATA_TYPE_OF[file.standard],
  };
}

/** Numbers the repeats of a text: a, a_2, a_3. */
export function numbered(texts: string[]): string[] {
  return texts.map((text, index) => {
    const earlier = texts.slice(0, index).filter((other) => other === text).length;
    return earlier > 0 ? `${text}_${earlier + 1}` : text;
  });
}

/** A recipient's files as they would be made now. While `state` stays the same, so would their rows. */
export async function planFiles(
  tx: Database,
  { firmId, files, selection }: RecipientRow,
): Promise<{ plans: FilePlan[]; state: string }> {
  const found: FilePlan[] = [];
  for (const file of files) found.push(await planFile(tx, firmId, file, selection));
  const keys = numbered(found.map(({ key }) => key));
  const plans = found.map((plan, index) => ({ ...plan, key: keys[index] as string }));
  const read = [(await stateOf(tx, firmId)).revision, todayUtc(), plans.map(({ form, asked }) => [form, asked.isins])];
  return { plans, state: createHash('sha256').update(JSON.stringify(read)).digest('hex') };
}
