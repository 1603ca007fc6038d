import { setTimeout as sleep } from 'node:timers/promises';
import type { HubClient } from '@/tests/support/hub-client';
import { emtValues, isinOf } from '../emt-file';
import { medians, timed } from '../figures';

const ROUNDS = 50;
const PACE_MS = 100;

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

/**
 * The times of look-ups during the work, infinite for those that fail. They come at a steady pace, not each after the
 * last: a stall then counts for every user who would have met it.
 */
export async function sampleDuring(firm: HubClient, work: Promise<unknown>): Promise<number[]> {
  const paths = Object.values(LOOK_UPS);
  const samples: Promise<number>[] = [];
  const isOver = work.then(() => true);
  do {
    const path = paths[samples.length % paths.length] ?? PAGE;
    samples.push(timed(() => lookUp(firm, path)).catch(() => Number.POSITIVE_INFINITY));
  } while (!(await Promise.race([isOver, sleep(PACE_MS, false)])));
  return Promise.all(samples);
}
