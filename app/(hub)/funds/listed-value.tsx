import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ListedCell } from '@/lib/contract/schemas/columns';
import { StateChip } from '../_parts/chips';
import { DATA_TYPE_NAMES, inCell } from '../_parts/wording';

export const originText = ({ field }: ListedCell): string => `${field.label} in ${DATA_TYPE_NAMES[field.data_type]}`;

/** A column's or a key fact's value. Its title names the field that it comes from. */
export function ListedValue({ cell }: { cell: ListedCell | null | undefined }): ReactElement {
  if (!cell)
    return (
      <Text span inherit c="dimmed" role="img" aria-label="No value">
        –
      </Text>
    );
  return (
    <span title={`${originText(cell)}: ${cell.shown.slice(0, 300)}`}>
      {inCell(cell.shown)}
      {cell.stand_in && <Text span fz={11} fw={400} c="dimmed">{` ${cell.stand_in}`}</Text>}
      {cell.state !== 'ok' && ' '}
      <StateChip state={cell.state} />
    </span>
  );
}
