import { useAnswer } from '@/lib/client/use-answer';
import { listStandards } from '@/lib/contract/endpoints/mappings';
import { ALL_TRAITS, type DataType, type RegisteredTraits, type StandardId } from '@/lib/standards/registry';

/** The standards that this firm sees in columns, tabs and choices. */
export function useStandards(): RegisteredTraits[] {
  const listed = useAnswer(listStandards, {}).data?.data_types;
  return ALL_TRAITS.filter(({ dataType, isListedOnceUsed }) => !isListedOnceUsed || listed?.includes(dataType));
}

/** The readiness columns, which look alike and so must not change places between pages. */
export const useCoverageColumns = (): DataType[] =>
  useStandards()
    .sort((a, b) => a.coverageColumn - b.coverageColumn)
    .map(({ dataType }) => dataType);

export const useStandardOptions = (): { value: StandardId; label: string }[] =>
  useStandards().map(({ id, exportName }) => ({ value: id, label: exportName }));
