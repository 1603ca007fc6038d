/**
 * Measures the built-in matcher against an answer key, whose format docs/mapping.md gives.
 *
 *     npx tsx bench/mapping.ts KEY.json [--only TEXT]... [--misses]
 */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { profileFile } from '@/lib/imports/run/file-profile';
import { mapFile } from '@/lib/map/map-file';
import { fieldNamed } from '@/lib/standards/fields';

const COLUMN = z.object({
  sheet: z.string().nullish(),
  column: z.string(),
  accept: z.array(z.string()),
  optional: z.boolean().optional(),
});
const KEY = z.object({ cases: z.array(z.object({ file: z.string(), columns: z.array(COLUMN).default([]) })) });
const DEFAULT_THRESHOLD = 0.7;
const BANDS = [0.9, 0.85, 0.75, DEFAULT_THRESHOLD];

interface Outcome {
  mappable: boolean;
  /** Of the applied mapping, if there is one. */
  confidence?: number;
  right: boolean;
  description: string;
}

async function judge(file: string, columns: z.infer<typeof COLUMN>[]): Promise<Outcome[]> {
  const { profiles } = await profileFile(new Uint8Array(readFileSync(file)));
  const { tables } = await mapFile(profiles, {
    standard: null,
    threshold: DEFAULT_THRESHOLD,
    level: 'minimal',
    saved: [],
  });
  const found = profiles.flatMap(({ sheet, columns }, table) =>
    columns.map(({ column }, index) => ({ sheet, column, mapping: tables[table]?.[index] })),
  );
  return columns.map(({ sheet, column: letter, accept, optional }) => {
    const { column, mapping } = found.find((it) => it.column.letter === letter && (!sheet || it.sheet === sheet)) ?? {};
    const field = mapping?.target ? fieldNamed(mapping.target) : undefined;
    const codes = field ? [field.code, field.code.replace(/\(.*\)$/, '')] : [];
    return {
      mappable: accept.length > 0 && !optional,
      confidence: field && mapping?.confidence,
      right: codes.some((code) => accept.includes(code)),
      description: `${path.basename(file)} ${letter} "${column?.header}": ${field?.code ?? 'none'}, wanted ${accept[0] ?? 'none'}`,
    };
  });
}

function shareRight(outcomes: Outcome[]): string {
  const right = outcomes.filter((outcome) => outcome.right).length;
  return outcomes.length > 0
    ? `${((100 * right) / outcomes.length).toFixed(1)}% (${right} of ${outcomes.length})`
    : 'none';
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true }, misses: { type: 'boolean' } },
});
const [keyFile] = positionals;
if (!keyFile) throw new Error('Usage: npx tsx bench/mapping.ts KEY.json [--only TEXT]... [--misses]');

const outcomes: Outcome[] = [];
for (const { file, columns } of KEY.parse(JSON.parse(readFileSync(keyFile, 'utf8'))).cases) {
  if (columns.length === 0 || options.only?.every((text) => !file.includes(text))) continue;
  const beside = path.resolve(path.dirname(keyFile), file);
  outcomes.push(
    ...(await judge(existsSync(beside) ? beside : path.resolve(path.dirname(keyFile), '..', file), columns)),
  );
}

const applied = outcomes.filter(({ confidence }) => confidence !== undefined);
console.log(`Precision  ${shareRight(applied)}`);
console.log(`Recall     ${shareRight(outcomes.filter(({ mappable }) => mappable))}`);
for (const [at, floor] of BANDS.entries()) {
  const inBand = applied.filter(
    ({ confidence = 0 }) => confidence >= floor && confidence < (BANDS[at - 1] ?? Infinity),
  );
  console.log(`From ${floor.toFixed(2)}  ${shareRight(inBand)}`);
}
if (options.misses) {
  const misses = outcomes.filter(({ right, mappable, confidence }) => !right && (mappable || confidence !== undefined));
  for (const { description } of misses) console.log(description);
}
