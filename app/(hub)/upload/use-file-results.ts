import useSWR from 'swr';
import { call } from '@/lib/client/call';
import { getAudit } from '@/lib/contract/endpoints/audit';
import { getImportIsins } from '@/lib/contract/endpoints/imports';
import type { FileResult } from '@/lib/contract/endpoints/uploads';

async function asItStands(file: FileResult): Promise<FileResult> {
  if (file.import_id === null) return file;
  const params = { id: file.import_id };
  const [audit, { isins }] = await Promise.all([call(getAudit, { params }), call(getImportIsins, { params })]);
  const success = audit.import.status === 'applied';
  const error = success ? null : (file.error ?? 'This import no longer saves any rows.');
  return { ...file, ...audit, data_type: audit.import.data_type, success, error, persisted_isins: isins };
}

/** An upload's results, kept up with every change: an answer, a fix or a new mapping. */
export function useFileResults(first: FileResult[]): FileResult[] {
  const ids = first.flatMap(({ import_id }) => import_id ?? []);
  const { data } = useSWR(ids.length > 0 ? `results of ${ids}` : null, () => Promise.all(first.map(asItStands)), {
    // A later file of the upload can change what was found in an earlier one.
    revalidateOnMount: ids.length > 1,
    revalidateOnFocus: false,
  });
  return data ?? first;
}
