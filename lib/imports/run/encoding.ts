import { isSameLayout } from '@/lib/map/choices';
import type { ImportPlan } from '@/lib/map/plan';
import { openSource } from '@/lib/read/open';
import type { Source } from '@/lib/read/source';

/** What is known of a file and its encoding before it is opened. */
export interface EncodingSources {
  fileName?: string;
  chosen?: string;
  /** An earlier run's, which is kept. */
  earlier?: ImportPlan['encoding'];
  /** The encodings that users chose for other files, with those files' headers. Newest first. */
  remembered?: { layout: string[]; encoding: string }[];
}

/** Headers without the letters that another encoding would change. */
const inAscii = (headers: string[]): string[] => headers.map((header) => header.replace(/[^ -~]/g, ''));

/** Opens a file in the encoding that was chosen for it, else in the one last chosen for its layout, else by a guess. */
export async function openInEncoding(
  bytes: Uint8Array,
  { fileName, chosen, earlier, remembered = [] }: EncodingSources,
): Promise<{ source: Source; encoding: ImportPlan['encoding'] }> {
  let source = await openSource(bytes, chosen ?? earlier?.name, fileName);
  let origin: NonNullable<ImportPlan['encoding']>['origin'] = chosen ? 'chosen' : (earlier?.origin ?? 'guessed');
  const headers = inAscii(source.tables[0]?.columns.map(({ header }) => header) ?? []);
  const recalled =
    source.encoding && !chosen && remembered.find(({ layout }) => isSameLayout(inAscii(layout), headers));
  if (recalled) [source, origin] = [await openSource(bytes, recalled.encoding), 'remembered'];
  return { source, encoding: source.encoding && { ...source.encoding, origin } };
}
