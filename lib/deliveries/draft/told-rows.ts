import { promisify } from 'node:util';
import { deflate, inflateSync } from 'node:zlib';
import type { Values } from '@/lib/standards/conditions';

/**
 * What a file said about a batch of ISINs: one line of JSON for each, deflated together. A table row for each ISIN would
 * cost more to store than the export costs to make.
 */
export interface ToldBatch {
  isins: string[];
  packed: Uint8Array;
}

/** On another thread, and in one go, so that the caller can work on its next batch meanwhile. */
export const deflated = (bytes: string | Uint8Array): Promise<Uint8Array> =>
  promisify(deflate)(bytes, { level: 1, chunkSize: 1024 * 1024 }).then((packed) => new Uint8Array(packed));

export const packBatch = async (lines: Map<string, string>): Promise<ToldBatch> => ({
  isins: [...lines.keys()],
  packed: await deflated([...lines.values()].join('\n')),
});

export const rowsInLine = (line: string): Values[] => JSON.parse(line);

/** Reads a file's batches. It keeps one unpacked, so ask for the ISINs in order. */
export class ToldRows {
  private readonly places = new Map<string, [batch: ToldBatch, line: number]>();
  private open?: { batch: ToldBatch; lines: string[] };

  constructor(batches: ToldBatch[]) {
    for (const batch of batches) for (const [line, isin] of batch.isins.entries()) this.places.set(isin, [batch, line]);
  }

  isins(): Iterable<string> {
    return this.places.keys();
  }

  lineOf(isin: string): string | undefined {
    const [batch, line = 0] = this.places.get(isin) ?? [];
    if (!batch) return undefined;
    if (this.open?.batch !== batch) this.open = { batch, lines: inflateSync(batch.packed).toString().split('\n') };
    return this.open.lines[line];
  }
}
