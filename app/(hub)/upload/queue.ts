import { LIMITS } from '@/lib/read/limits';
import { fileSize } from '../_parts/wording';

export const EXTENSIONS = ['.csv', '.xlsx', '.xls', '.pdf', '.zip'];

export interface QueuedFile {
  file: File;
  /** The last upload refused it. It stays in the list, to be tried with another data type. */
  hasFailed?: boolean;
}

export const idOf = ({ name, size, lastModified }: File): string => `${name}/${size}/${lastModified}`;

function refusalOf({ name, size }: File, queued: number): string | undefined {
  if (!EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))) {
    return `${name} was not added: only ${EXTENSIONS.join(', ')} files are accepted.`;
  }
  if (size > LIMITS.fileBytes)
    return `${name} was not added: it is over the limit of ${fileSize(LIMITS.fileBytes)} a file.`;
  if (queued >= LIMITS.filesPerRequest)
    return `${name} was not added: one upload takes at most ${LIMITS.filesPerRequest} files.`;
  return undefined;
}

/** The list with these files added once each, in place of any that failed, and why the others were left out. */
export function enqueue(queue: QueuedFile[], files: File[]): { queue: QueuedFile[]; refusals: string[] } {
  const kept = new Map(queue.filter(({ hasFailed }) => !hasFailed).map(({ file }) => [idOf(file), { file }]));
  const refusals: string[] = [];
  for (const file of files) {
    const refusal = kept.has(idOf(file)) ? undefined : refusalOf(file, kept.size);
    if (refusal) refusals.push(refusal);
    else kept.set(idOf(file), { file });
  }
  return { queue: [...kept.values()], refusals };
}

const isReadable = (file: File): Promise<boolean> =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );

/** A browser will not read a file that was saved, moved or deleted after it was chosen. */
export async function changedOnDisk(files: File[]): Promise<File[]> {
  const readable = await Promise.all(files.map(isReadable));
  return files.filter((_, index) => !readable[index]);
}
