import { deflateSync, inflateSync } from 'node:zlib';
import type { Contribution } from '@/lib/record/contribution';
import { byId } from '@/lib/record/types';
import { STANDARD_IDS } from '@/lib/standards/types';

// The rows of one file have the same fields, the same blanks and many of the same values. So each is stored deflated
// with the file's first row as the dictionary, which leaves little more than what differs.

/** As far as deflate looks back. */
const WINDOW = 32_000;

/** Edits, the rows of small files and what 0.1.0 stored are plain. */
export type StoredContribution = Contribution | string;

/** Through UTF-8, so that a character cut in half reads the same before and after it is stored. */
export const dictionaryOf = (contribution: Contribution): string =>
  Buffer.from(JSON.stringify(contribution).slice(-WINDOW)).toString();

/** Gives the JSON of a `StoredContribution`. */
export function packed(contribution: Contribution, dictionary?: Buffer): string {
  const text = JSON.stringify(contribution);
  return dictionary ? `"${deflateSync(text, { dictionary, level: 3, chunkSize: 1024 }).toString('base64')}"` : text;
}

function parsed(text: Buffer): Contribution {
  const row: Contribution = JSON.parse(text.toString());
  return { ...row, values: byId(row.values), flagged: byId(row.flagged), sources: byId(row.sources) };
}

/**
 * Unpacks one contribution after another. Most rows of a monthly file repeat the last month's, and are not parsed
 * again: they share its cells, which nobody may therefore change.
 */
export function createUnpacker(): (stored: StoredContribution, dictionary?: Buffer) => Contribution {
  const latest: { text: Buffer; row: Contribution }[] = [];
  return (stored, dictionary) => {
    if (typeof stored !== 'string') return stored;
    const text = inflateSync(Buffer.from(stored, 'base64'), { dictionary });
    const row = latest.find((other) => other.text.equals(text))?.row ?? parsed(text);
    // A file gives an ISIN a contribution for each standard.
    if (latest.unshift({ text, row }) > STANDARD_IDS.length) latest.pop();
    return { ...row, findings: [...row.findings] };
  };
}
