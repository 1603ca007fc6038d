import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import { importAudit } from './audit';
import { readImport } from './open-import';
import { loadOriginal } from './original';

const reportName = (filename: string, format: string): string => `${filename.replace(/\.\w+$/, '')}_report.${format}`;

export async function importReport(actor: Actor, id: string, format: 'json' | 'xlsx'): Promise<Download> {
  if (format === 'json') {
    const audit = await importAudit(actor, id);
    return {
      name: reportName(audit.import.filename, format),
      format,
      content: Buffer.from(JSON.stringify(audit, null, 2)),
    };
  }
  return readImport(actor, id, async ({ tx, row, tasks }) => ({
    name: reportName(row.filename, format),
    format,
    content: await tasks.report(await loadOriginal(tx, row), row),
  }));
}
