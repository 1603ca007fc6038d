/** One row of the table, for one engine. */
export interface Figure {
  work: string;
  target: string;
  measured: string;
}

/** The milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export const median = (values: number[]): number => quantile(values, 0.5);

/** Runs `round` once to warm up and then `count` times, and gives the median of each of its times. */
export async function medians<Name extends string>(
  count: number,
  round: () => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(await round()) as Name[];
  const rounds: Record<Name, number>[] = [];
  while (rounds.length < count) rounds.push(await round());
  const entries = names.map((name) => [name, median(rounds.map((times) => times[name]))]);
  return Object.fromEntries(entries);
}

export const duration = (ms: number): string =>
  ms < 1000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;

export const verdict = (text: string, isMet: boolean): string => (isMet ? text : `**${text}, missed**`);

export function ratio(work: string, ms: number, against: number, most?: number): Figure {
  const times = verdict(`${(ms / against).toFixed(2)}×`, most === undefined || ms <= against * most);
  return { work, target: most ? `${most}×` : 'none', measured: `${times} (${duration(ms)} / ${duration(against)})` };
}

export function memory(work: string, bytes: number | undefined, mostGb?: number): Figure {
  const target = mostGb ? `under ${mostGb} GB` : 'none';
  if (bytes === undefined) return { work, target, measured: 'measured on Linux only' };
  return { work, target, measured: verdict(`${(bytes / 1e9).toFixed(2)} GB`, !mostGb || bytes < mostGb * 1e9) };
}

export const plainTime = (work: string, ms: number): Figure => ({ work, target: 'none', measured: duration(ms) });

/** A column for each engine, with a dash where that did not do the work. */
export function markdownTable(columns: Map<string, Figure[]>): string {
  const engines = [...columns.values()];
  const header = ['Work', 'Target', ...columns.keys()];
  const rows = [...new Map(engines.flat().map(({ work, target }) => [work, target]))].map(([work, target]) => [
    work,
    target,
    ...engines.map((figures) => figures.find((figure) => figure.work === work)?.measured ?? '–'),
  ]);
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
