import { Paper, Progress, SimpleGrid } from '@mantine/core';
import type { ReactElement } from 'react';
import { HIGH_CONFIDENCE, MEDIUM_CONFIDENCE } from '../../_parts/bands';
import { Figure } from '../../_parts/figure';
import { isMapped, type MappedColumn } from '../../_parts/mapped-columns';
import { figure } from '../../_parts/wording';

const LEVELS = [
  { level: 'high', label: 'High confidence', color: 'green.7' },
  { level: 'medium', label: 'Medium confidence', color: 'yellow.7' },
  { level: 'low', label: 'Low confidence', color: 'red.7' },
  { level: 'unmapped', label: 'Unmapped', color: 'gray.5' },
] as const;

export function levelOf(column: MappedColumn): (typeof LEVELS)[number]['level'] {
  if (!isMapped(column)) return 'unmapped';
  if (column.confidence >= HIGH_CONFIDENCE) return 'high';
  return column.confidence >= MEDIUM_CONFIDENCE ? 'medium' : 'low';
}

export function MappingCounts({ columns }: { columns: MappedColumn[] }): ReactElement {
  const counts = LEVELS.map((look) => ({
    ...look,
    count: columns.filter((column) => levelOf(column) === look.level).length,
  }));
  return (
    <Paper withBorder radius="md" p="md">
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="sm">
        <Figure label="Mapped" of={columns.length}>
          {figure(columns.filter(isMapped).length)}
        </Figure>
        {counts.map(({ label, color, count }) => (
          <Figure key={label} label={label} swatch={color}>
            {figure(count)}
          </Figure>
        ))}
      </SimpleGrid>
      <Progress.Root size={6} mt="sm" aria-hidden>
        {counts.map(({ label, color, count }) => (
          <Progress.Section key={label} color={color} value={(100 * count) / (columns.length || 1)} />
        ))}
      </Progress.Root>
    </Paper>
  );
}
