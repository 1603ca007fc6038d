import { createHash } from 'node:crypto';
import type { AskedIsins, ExportContents } from '@/lib/exports/types';
import type { ShareClassSource } from '@/lib/exports/write-export';
import type { TaskContext } from '@/lib/jobs/protocol';
import type { Values } from '@/lib/standards/conditions';
import { type Changes, ChangeTally } from './change-tally';
import { compareRows } from './compare';
import { type FileForm, type FileRows, fileRows } from './file-rows';
import { deflated, packBatch, rowsInLine, type ToldBatch, ToldRows } from './told-rows';

const PART_BYTES = 2 * 1024 * 1024;

export interface FileOrder {
  /** What a list of changes calls it. */
  label: string;
  form: FileForm;
  asked: AskedIsins;
  /** What the file said in the delivery that it is compared with. */
  earlier: ToldBatch[];
  /** What it said in the recipient's last delivery, if that is another. A file of changes makes up for both. */
  latest?: ToldBatch[];
}

export interface MadeFile {
  /** Of the whole selection. */
  leftOut: ExportContents['leftOut'];
  told: ToldBatch[];
  /** The ISINs in the file, if those are not all. */
  held?: string[];
  file?: { contents: ExportContents; sha256: string; size: number; parts: Uint8Array[] };
}

/** `compare` makes no file. */
export type Making = 'whole' | 'changes' | 'compare';

export interface DeliveryTasks {
  makeFiles(orders: FileOrder[], making: Making): Promise<{ made: MadeFile[]; changes: Changes }>;
}

async function freeze(
  store: ShareClassSource,
  rows: FileRows,
  asked: AskedIsins,
  see: (rows: Values[]) => void,
): Promise<NonNullable<MadeFile['file']>> {
  const hash = createHash('sha256');
  const parts: Promise<Uint8Array>[] = [];
  let size = 0;
  const write = (bytes: Uint8Array): void => {
    hash.update(bytes);
    size += bytes.length;
    for (let start = 0; start < bytes.length; start += PART_BYTES)
      parts.push(deflated(bytes.subarray(start, start + PART_BYTES)));
  };
  const contents = await rows.write(store, asked, write, see);
  return { contents, sha256: hash.digest('hex'), size, parts: await Promise.all(parts) };
}

function byIsin(file: FileRows, rows: Values[]): Map<string, Values[]> {
  const grouped = new Map<string, Values[]>();
  for (const row of rows) grouped.set(file.isinOf(row), [...(grouped.get(file.isinOf(row)) ?? []), row]);
  return grouped;
}

async function makeFile(
  store: ShareClassSource,
  order: FileOrder,
  making: Making,
  tally: ChangeTally,
): Promise<MadeFile> {
  const { label, form, asked } = order;
  const file = fileRows(form);
  const stay = tally.staying(file);
  const [earlier, latest] = [new ToldRows(order.earlier), order.latest && new ToldRows(order.latest)];
  const [packing, present, differing] = [[] as Promise<ToldBatch>[], new Set<string>(), [] as string[]];

  function see(batch: Values[]): void {
    const lines = new Map<string, string>();
    for (const [isin, rows] of byIsin(file, batch)) {
      const line = JSON.stringify(rows);
      const changesAgainst = (other: ToldRows): ReturnType<typeof compareRows> | undefined => {
        const said = other.lineOf(isin);
        return said === undefined ? undefined : said === line ? [] : compareRows(file, rowsInLine(said), rows);
      };
      const changes = changesAgainst(earlier);
      if (changes) stay(isin, changes);
      else tally.move('added', isin, label);
      if (changes?.length !== 0 || (latest && changesAgainst(latest)?.length !== 0)) differing.push(isin);
      present.add(isin);
      lines.set(isin, line);
    }
    if (making !== 'compare' && lines.size > 0) packing.push(packBatch(lines));
  }

  const whole = making === 'whole' ? await freeze(store, file, asked, see) : undefined;
  const { leftOut } = whole?.contents ?? (await file.read(store, asked, see));
  for (const isin of earlier.isins()) if (!present.has(isin)) tally.move('removed', isin, label);
  const told = await Promise.all(packing);
  if (making !== 'changes') return { leftOut, told, file: whole };
  const some = await freeze(store, file, { ...asked, isins: differing }, () => {});
  return { leftOut, told, held: differing, file: some };
}

export function deliveryTasks({ store }: Pick<TaskContext, 'store'>): DeliveryTasks {
  return {
    async makeFiles(orders, making) {
      const tally = new ChangeTally(orders.length);
      const made: MadeFile[] = [];
      for (const order of orders) made.push(await makeFile(store, order, making, tally));
      return { made, changes: tally.result() };
    },
  };
}
