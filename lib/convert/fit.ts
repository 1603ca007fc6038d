import type { Field } from '@/lib/standards/types';
import { createConverter } from './converter';
import { oncePer } from './once';
import { readingAlone } from './reading';
import type { ColumnProfile } from './types';

const SAMPLE_SIZE = 40;

/** The commonest values, and an even spread of the others. */
const sampleOf = oncePer((profile: ColumnProfile): ColumnProfile => {
  if (profile.values.length <= SAMPLE_SIZE) return profile;
  const half = SAMPLE_SIZE / 2;
  const ranked = profile.values.toSorted((a, b) => b.count - a.count);
  const step = (ranked.length - half) / half;
  const spread = Array.from({ length: half }, (_, at) => ranked[half + Math.floor(at * step)] ?? []).flat();
  // Each of the spread stands for the values that were passed over.
  const others = spread.map(({ cell, count }) => ({ cell, count: count * step }));
  return { ...profile, values: [...ranked.slice(0, half), ...others] };
});

/** The share of the filled cells that are valid and plausible for the field. Undefined for an empty column. */
export function shareReadable(profile: ColumnProfile, field: Field): number | undefined {
  const sample = sampleOf(profile);
  const convert = createConverter(field, readingAlone(sample, field, { official: false }));
  let [filled, readable] = [0, 0];
  for (const { cell, count } of sample.values) {
    const result = convert(cell);
    if (result.state === 'blank' || result.state === 'ignore') continue;
    filled += count;
    if (result.state === 'ok' || (result.state === 'held' && result.rule !== 'held.implausible')) readable += count;
  }
  if (filled > 0) return readable / filled;
  return profile.filled > 0 ? 0 : undefined;
}
