import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '@/db/embedded/folder-lock';

const statOf = (pid: number) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');

function folderClaimedBy(pid: number, startedAt = statOf(pid)[21]) {
  const folder = mkdtempSync(join(tmpdir(), 'hub-lock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, `process-${pid}-${startedAt}.lock`), '');
  return folder;
}

/** A sleeping process whose parent never collects it. */
async function sleeper() {
  const parent = spawn('sh', ['-c', 'sleep 100 & echo $!; exec sleep 100']);
  const pid = Number(await once(parent.stdout, 'data'));
  await expect.poll(() => statOf(Number(parent.pid))[1], { timeout: 30_000 }).toBe('(sleep)');
  onTestFinished(() => {
    process.kill(pid);
    parent.kill();
  });
  return pid;
}

describe.runIf(process.platform === 'linux')('a claim on the folder', () => {
  test('holds while its process runs', async () => {
    const pid = await sleeper();
    const folder = folderClaimedBy(pid);
    expect(() => lockFolder(folder)).toThrow(`in use by another Data Hub (process ${pid})`);
    expect(readdirSync(folder)).toEqual([expect.stringContaining(`-${pid}-`)]);
  });

  test('lapses when its process is killed, even before it is collected', async () => {
    const pid = await sleeper();
    const folder = folderClaimedBy(pid);
    process.kill(pid, 'SIGKILL');
    await expect.poll(() => statOf(pid)[2], { timeout: 30_000 }).toBe('Z');
    lockFolder(folder)();
    expect(readdirSync(folder)).toEqual([]);
  });

  test('lapses when another process has got its number', async () => {
    const folder = folderClaimedBy(await sleeper(), '1');
    lockFolder(folder)();
    expect(readdirSync(folder)).toEqual([]);
  });
});
