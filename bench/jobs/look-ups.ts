import { setTimeout as sleep } from 'node:timers/promises';
import type { HubClient } from '@/tests/support/hub-client';
import { emtValues, isinOf } from '../emt-file';
import { duration, type Figure, median, medians, quantile, timed, verdict } from '../figures';

const ROUNDS = 100;
const PACE_MS = 100;
const IDLE_MS = 10_000;
const MOST_SLOWDOWN = 10;

const PAGE = '/api/coverage?limit=25';
const SHARE_CLASS = 777;
const fundName = emtValues(SHARE_CLASS)['00030']?.replace(/( \w+){3}$/, '') ?? '';

export const LOOK_UPS = {
  'A page of coverage': PAGE,
  "A search for a fund's name": `${PAGE}&search=${encodeURIComponent(fundName)}`,
  'A search for part of an ISIN': `${PAGE}&search=${isinOf(SHARE_CLASS).slice(4)}`,
  'A search that one in seven matches': `${PAGE}&search=dividend`,
  'One ISIN': `/api/funds/${isinOf(SHARE_CLASS)}`,
};

async function lookUp(firm: HubClient, path: string): Promise<void> {
  if ((await firm.call('GET', path)).total === 0) throw new Error(`${path} found nothing`);
}

export const timeLookUps = (firm: HubClient): Promise<Record<string, number>> =>
  medians(ROUNDS, async () => {
    const times: Record<string, number> = {};
    for (const [name, path] of Object.entries(LOOK_UPS)) times[name] = await timed(() => lookUp(firm, path));
    return times;
  });

interface Sample {
  path: string;
  /** Infinite for a request that failed. */
  ms: number;
}

/** At a steady pace, not each after the last: a stall then counts for every user who would have met it. */
async function sampleDuring(firm: HubClient, work: Promise<unknown>): Promise<Sample[]> {
  const paths = Object.values(LOOK_UPS);
  const samples: Promise<Sample>[] = [];
  const isOver = work.then(() => true);
  do {
    const path = paths[samples.length % paths.length] ?? PAGE;
    const time = timed(() => lookUp(firm, path)).catch(() => Number.POSITIVE_INFINITY);
    samples.push(time.then((ms) => ({ path, ms })));
  } while (!(await Promise.race([isOver, sleep(PACE_MS, false)])));
  return Promise.all(samples);
}

/** How much slower this firm's look-ups are during the work than each kind's median on the idle server. */
export async function bystander(firm: HubClient, during: string, work: () => Promise<unknown>): Promise<Figure> {
  const idle = await sampleDuring(firm, sleep(IDLE_MS));
  const busy = await sampleDuring(firm, work());
  const times = (samples: Sample[]): number[] => samples.map(({ ms }) => ms);
  const slowdowns = busy.map(({ path, ms }) => ms / median(times(idle.filter((sample) => sample.path === path))));
  const slowdown = quantile(slowdowns, 0.95);
  const failed = times(busy).filter((ms) => !Number.isFinite(ms)).length;
  const text = verdict(
    `${slowdown.toFixed(1)}×, ${failed} of ${busy.length} failed`,
    slowdown <= MOST_SLOWDOWN && !failed,
  );
  return {
    work: `Another firm's requests during ${during}, 95th percentile / idle`,
    target: `${MOST_SLOWDOWN}×, none failing`,
    measured: `${text} (${duration(quantile(times(busy), 0.95))} / ${duration(median(times(idle)))})`,
  };
}
