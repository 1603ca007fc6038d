import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import { Spool } from '@/lib/runtime/spool';
import { importAudit } from './audit';
import { readImport } from './open-import';
import { loadOriginal } from './original';
import { withIsins } from './stored-import';

const reportName = (filename: string, format: string): string => `${filename.replace(/\.\w+$/, '')}_report.${format}`;

/** The audit with all of its findings, which may be millions: they go through the disk and are never held at once. */
async function jsonReport(actor: Actor, id: string): Promise<Download> {
  const audit = await importAudit(actor, id);
  const spool = await Spool.open();
  try {
    await spool.append(Buffer.from(JSON.stringify(audit, null, 2).replace(/\n}$/, ',\n  "findings": [')));
    await readImport(
      actor,
      id,
      async ({ tx, row, tasks }) => {
        if (row.status !== 'applied') return;
        const bytes = row.rejected.length > 0 ? await loadOriginal(tx, row) : undefined;
        await tasks.findings(
          { ...(await withIsins(tx, row)), filename: row.filename, plan: row.plan, settings: row.settings },
          bytes,
        );
      },
      (bytes) => spool.append(bytes),
    );
    await spool.append(Buffer.from('\n  ]\n}\n'));
    return { name: reportName(audit.import.filename, 'json'), format: 'json', content: spool.stream() };
  } catch (error) {
    await spool.close();
    throw error;
  }
}

export function importReport(actor: Actor, id: string, format: 'json' | 'xlsx'): Promise<Download> {
  if (format === 'json') return jsonReport(actor, id);
  return readImport(actor, id, async ({ tx, row, tasks }) => ({
    name: reportName(row.filename, format),
    format,
    content: await tasks.report(await loadOriginal(tx, row), row),
  }));
}
