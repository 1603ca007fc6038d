import { useAnswer } from '@/lib/client/use-answer';
import { listLayouts } from '@/lib/contract/endpoints/layouts';
import type { RecipientFile } from '@/lib/contract/endpoints/recipients';
import { STANDARD_IDS, type StandardId, TRAITS } from '@/lib/standards/registry';
import { nameWithVersion } from '../_parts/export-file';
import { useStandardOptions } from '../_parts/use-standards';
import { STANDARD_NAMES } from '../_parts/wording';

/** The file that a standard's recipients usually want. */
const standardFile = (standard: StandardId): RecipientFile => ({
  standard,
  format: 'csv',
  delimiter: TRAITS[standard].isTemplate ? 'pipe' : 'comma',
  listings: 'primary',
  unknown: 'blank',
  private_columns: false,
});

/** A kind of file is a standard or a layout, named by its id. */
export const kindOf = (file: RecipientFile): string => ('layout' in file ? file.layout : file.standard);

export function fileOfKind(kind: string): RecipientFile {
  const standard = STANDARD_IDS.find((id) => id === kind);
  return standard ? standardFile(standard) : { layout: kind, format: 'csv', listings: 'primary' };
}

export function useFileKinds(): {
  /** The file's own standard is named with its version. */
  optionsFor: (file: RecipientFile) => { value: string; label: string }[];
  nameOf: (file: RecipientFile) => string;
} {
  const layouts = useAnswer(listLayouts, {}).data?.rows ?? [];
  const standards = useStandardOptions();
  const kindName = (file: RecipientFile): string => {
    if ('layout' in file) return layouts.find(({ id }) => id === file.layout)?.name ?? 'A layout';
    return file.version ? nameWithVersion(file.standard, file.version) : STANDARD_NAMES[file.standard];
  };
  return {
    optionsFor: (file) => [
      ...standards.map(({ value, label }) => ({ value, label: value === kindOf(file) ? kindName(file) : label })),
      ...layouts.map(({ id, name }) => ({ value: id, label: `Layout: ${name}` })),
    ],
    nameOf: (file) => `${kindName(file)} (${file.format.toUpperCase()})`,
  };
}
