import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CLAIM = /^process-(\d+)-(\d*)\.lock$/;

/** What Linux tells of a process, in the third and the twenty-second field of proc_pid_stat(5). */
function statusOf(pid: number): { state?: string; startedAt?: string } {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const afterName = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { state: afterName[0], startedAt: afterName[19] };
  } catch {
    return {};
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A killed process keeps its number until its parent collects it, and after that another process may get it. */
function isRunning(pid: number, claimedStart: string | undefined): boolean {
  const { state, startedAt = claimedStart } = statusOf(pid);
  return exists(pid) && state !== 'Z' && startedAt === claimedStart;
}

/**
 * Two processes can open one embedded database, and then lose rows without an error. Each writes a claim of its own
 * before it looks for others, so of two that start together at most one goes on. Returns the unlock.
 */
export function lockFolder(folder: string): () => void {
  const own = `process-${process.pid}-${statusOf(process.pid).startedAt ?? ''}.lock`;
  const remove = (name: string): void => rmSync(join(folder, name), { force: true });
  writeFileSync(join(folder, own), '');
  for (const name of readdirSync(folder)) {
    const [, pid, startedAt] = CLAIM.exec(name) ?? [];
    if (!pid || name === own) continue;
    if (isRunning(Number(pid), startedAt)) {
      remove(own);
      throw new Error(`${folder} is in use by another Data Hub (process ${pid}). Stop it, or set another DATA_DIR.`);
    }
    remove(name);
  }
  return () => remove(own);
}
