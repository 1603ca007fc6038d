import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Chip, SEVERITY_LOOKS, StateChip } from '../../_parts/chips';
import { shownValue, ValueEditor } from '../../_parts/value-editor';
import { inCell } from '../../_parts/wording';
import { concerns, isProblem, type PreviewColumn, type PreviewRow } from './rows';

function Absent({ children }: { children: string }): ReactElement {
  return (
    <Text span size="xs" c="dimmed" fs="italic">
      {children}
    </Text>
  );
}

/** What the record holds now for one cell of the file, editable in place. */
export function TransformedValue({ row, column }: { row: PreviewRow; column: PreviewColumn }): ReactElement {
  const cell = row.cells[column.index];
  if (!cell || !column.field || cell.state === 'unmapped') return <Absent>not mapped</Absent>;
  if (!row.isin || cell.state === 'not_saved') return <Absent>not saved</Absent>;

  const { state, value } = cell;
  const field = { ...column.field, key: cell.field ?? column.field.key };
  const problem = row.findings.find((finding) => isProblem(finding) && concerns(finding, column));
  const look = (state === 'ok' || state === 'empty') && problem && SEVERITY_LOOKS[problem.severity];
  return (
    <ValueEditor isin={row.isin} field={field} value={value} state={state} problem={problem?.message}>
      <Group component="span" gap={6} wrap="nowrap" ff={field.type === 'isin' ? 'monospace' : undefined}>
        {value === null ? <Absent>empty</Absent> : inCell(shownValue({ field, value, state }))}
        <StateChip state={state} />
        {look && <look.Icon size={15} color={`var(--mantine-color-${look.color}-text)`} aria-hidden />}
        {cell.edited && <Chip color="blue">Edited</Chip>}
      </Group>
    </ValueEditor>
  );
}
