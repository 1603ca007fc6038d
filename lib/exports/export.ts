import { createHash } from 'node:crypto';
import { inFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import { HubError } from '@/lib/contract/error';
import { Spool } from '@/lib/runtime/spool';
import { nothingToExport } from './form-fault';
import { type ExportRequest, makeExport } from './make-export';
import type { ExportContents } from './types';

/** The file is written whole before any of it is sent: a failure is an error, never a short file that looks complete. */
export async function downloadOf(
  actor: Actor,
  { name, format }: Pick<Download, 'name' | 'format'>,
  make: (write: (bytes: Uint8Array) => Promise<void>) => Promise<ExportContents>,
  whyEmpty: (contents: ExportContents) => string,
): Promise<Download> {
  const spool = await Spool.open();
  const hash = createHash('sha256');
  try {
    const contents = await make((bytes) => {
      hash.update(bytes);
      return spool.append(bytes);
    });
    if (contents.rows === 0) throw new HubError(422, whyEmpty(contents));
    const detail = { file: name, isins: contents.isins, sha256: hash.digest('hex') };
    await inFirm(actor.firmId, (tx) => logActivity(tx, actor, 'export', detail));
    const headers = {
      'x-isins-left-out': String(contents.leftOut.length),
      'x-cells-withheld': String(contents.withheld),
      'x-texts-flattened': String(contents.flattened),
    };
    return { name, format, content: spool.stream(), headers };
  } catch (error) {
    await spool.close();
    throw error;
  }
}

export function exportFile(actor: Actor, request: ExportRequest): Promise<Download> {
  const { standard, format } = request;
  return downloadOf(
    actor,
    { name: `${standard}_export.${format}`, format },
    (write) => makeExport(actor.firmId, request, write),
    (contents) => nothingToExport(request, contents),
  );
}
