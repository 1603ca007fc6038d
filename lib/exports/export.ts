import { createHash } from 'node:crypto';
import { inFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import { HubError } from '@/lib/contract/error';
import { Spool } from '@/lib/runtime/spool';
import { nothingToExport } from './form-fault';
import { type ExportRequest, makeExport } from './make-export';

/** The file is written whole before any of it is sent: a failure is an error, never a short file that looks complete. */
export async function exportFile(actor: Actor, request: ExportRequest): Promise<Download> {
  const { standard, format } = request;
  const name = `${standard}_export.${format}`;
  const spool = await Spool.open();
  const hash = createHash('sha256');
  try {
    const contents = await makeExport(actor.firmId, request, (bytes) => {
      hash.update(bytes);
      return spool.append(bytes);
    });
    if (contents.rows === 0) throw new HubError(422, nothingToExport(request, contents));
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
