/**
 * Measures the built server through HTTP, beside bare floors. docs/performance.md explains each row.
 *
 *     npm run bench -- [--engine postgres|embedded]... [--only csv|xlsx|large|universe|years|firms|others|limit|later|kids|draft]...
 */

import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { type Figure, markdownTable } from './figures';
import { type Hub, onFreshHub } from './hub';
import { besideFloors } from './jobs/beside-floors';
import { atCellLimit } from './jobs/cell-limit';
import { draftBesideExport } from './jobs/draft';
import { kidArchive } from './jobs/kid-archive';
import { largeFirm, laterWork } from './jobs/large-firm';
import { otherUsers, smallUpload } from './jobs/other-firms';
import { largeUniverse } from './jobs/universe';
import { fiveYears } from './jobs/years';

const JOBS = {
  csv: (hub) => besideFloors(hub, 'csv'),
  xlsx: (hub) => besideFloors(hub, 'xlsx'),
  large: largeFirm,
  universe: largeUniverse,
  years: fiveYears,
  firms: smallUpload,
  others: otherUsers,
  limit: atCellLimit,
  later: laterWork,
  kids: kidArchive,
  draft: draftBesideExport,
} satisfies Record<string, (hub: Hub) => AsyncIterable<Figure>>;

const ENGINES = { postgres: 'PostgreSQL', embedded: 'Embedded' };

/** What runs without `--only`: each target on the engines that it is set for. */
const USUAL_JOBS: Record<keyof typeof ENGINES, (keyof typeof JOBS)[]> = {
  postgres: ['csv', 'large', 'universe', 'years', 'firms', 'draft'],
  embedded: ['years', 'others'],
};

function chosen<Name extends string>(all: Record<Name, unknown>, names: string[] | undefined, flag: string): Name[] {
  const known = Object.keys(all) as Name[];
  const result = z.array(z.enum(known)).safeParse(names ?? known);
  if (result.success) return result.data;
  console.error(`--${flag} takes ${known.join(', ')}.`);
  return process.exit(2);
}

/** Starts over, inside the script that gives the tests a PostgreSQL server. */
function runWithOwnServer(): never {
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync('.ci/with-postgres', command, { stdio: 'inherit' });
  if (error) console.error('PostgreSQL could not be started. Set BENCH_DATABASE_URL, or pass --engine embedded.');
  return process.exit(status ?? 1);
}

const list = { type: 'string', multiple: true } as const;
const { values } = parseArgs({ options: { engine: list, only: list } });
const [engines, jobs] = [chosen(ENGINES, values.engine, 'engine'), chosen(JOBS, values.only, 'only')];
const serverUrl = process.env.BENCH_DATABASE_URL ?? process.env.TEST_DATABASE_URL ?? '';
if (engines.includes('postgres') && !serverUrl) runWithOwnServer();

const loadBefore = loadavg()[0]?.toFixed(1);
const columns = new Map<string, Figure[]>();
for (const engine of engines) {
  const figures: Figure[] = [];
  columns.set(ENGINES[engine], figures);
  for (const job of values.only ? jobs : USUAL_JOBS[engine]) {
    for await (const figure of onFreshHub(engine === 'postgres' ? serverUrl : '', JOBS[job])) {
      console.error(`${ENGINES[engine]}, ${figure.work}: ${figure.measured}`);
      figures.push(figure);
    }
  }
}

const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`\n${markdownTable(columns)}\n\n${hardware}, Node ${process.version}, load ${loadBefore} at the start.`);
