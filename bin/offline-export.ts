import { z } from 'zod';
import { type ExportFormat, exportOptions, producer } from '@/lib/contract/endpoints/exports';
import { formFault, nothingToExport } from '@/lib/exports/form-fault';
import { notReady as whyNotReady } from '@/lib/exports/left-out';
import type { ExportContents, ExportForm } from '@/lib/exports/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import type { OfflineHub } from '@/lib/wiring/offline-hub';
import type { ExportFlags } from './export-flags';

export type OfflineExport = ExportForm & { isins?: string[] | null };

const MOST_LISTED = 20;

export function requestFrom(standard: StandardId, format: ExportFormat, flags: ExportFlags): OfflineExport {
  const { producerName: name, producerLei: lei, producerEmail: email } = flags;
  const parsed = exportOptions.extend({ producer: producer.optional() }).safeParse({
    ...flags,
    isins: flags.isins?.split(',').map((isin) => isin.trim()),
    header_style: flags.headerStyle,
    as_of: flags.asOf,
    private_columns: flags.privateColumns,
    producer: (name ?? lei ?? email) === undefined ? undefined : { name: name ?? '', lei, email },
  });
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const request = { ...parsed.data, standard, format };
  const fault = formFault(request);
  if (fault) throw new Error(fault);
  return request;
}

function notesOn({ leftOut, withheld, switchedOff, flattened, producers }: ExportContents, form: ExportForm): string[] {
  return [
    leftOut.length > 0 && `ISINs left out: ${leftOut.length}`,
    ...leftOut.slice(0, MOST_LISTED).map(({ isin, reason }) => `  ${isin}: ${reason}`),
    withheld > 0 && `Cells withheld: ${withheld}`,
    switchedOff > 0 && `Values left out of sections that are switched off: ${switchedOff}`,
    flattened > 0 && `Texts whose line breaks or pipes became spaces: ${flattened}`,
    !form.producer &&
      producers.length > 0 &&
      `The producer cells name ${producers.slice(0, MOST_LISTED).join(', ')}. --producer-name replaces that.`,
  ].flatMap((line) => (line ? line.replace(/\p{Cc}/gu, ' ') : []));
}

export async function exportShareClasses(
  hub: OfflineHub,
  { isins, ...form }: OfflineExport,
): Promise<{ bytes: Buffer; summary: string }> {
  const { standard, scope, as_of } = form;
  const asked = [...new Set(isins ?? hub.shareClasses.keys())].sort();
  const { bytes, ...contents } = await hub.export(asked, form);
  if (contents.rows === 0) {
    throw new Error(
      nothingToExport(form, contents) +
        (scope === 'all' || form.period ? '' : ' --scope all gives a template to complete.'),
    );
  }
  const leftOut = new Set(contents.leftOut.map(({ isin }) => isin));
  const notReady = asked
    .flatMap((isin) => (leftOut.has(isin) ? [] : (hub.shareClasses.get(isin) ?? [])))
    .filter((shareClass) => whyNotReady(shareClass, form, as_of ?? todayUtc()));
  const written = `${STANDARDS[standard].name}: ${contents.isins} ISINs written, ${notReady.length} of them not Ready.`;
  return { bytes, summary: [written, ...notesOn(contents, form)].join('\n') };
}
