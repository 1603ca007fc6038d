import { Box, Group, Radio, RingProgress, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Gaps } from '@/lib/contract/endpoints/gaps';
import { DATA_TYPES, type DataType } from '@/lib/standards/types';
import { scoreText } from '../_parts/bands';
import { DATA_TYPE_NAMES, figure } from '../_parts/wording';
import classes from './gaps.module.css';

export type StandardGaps = Gaps['standards'][number];

const SHARES = [
  { share: 'ready', label: 'Ready', color: 'var(--mantine-color-green-7)' },
  { share: 'not_ready', label: 'With gaps', color: 'var(--mantine-color-yellow-6)' },
  { share: 'no_data', label: 'No record', color: 'var(--mantine-color-default-border)' },
] as const;

export const isinsIn = ({ ready, not_ready, no_data }: StandardGaps): number => ready + not_ready + no_data;

function StandardCard({ gaps }: { gaps: StandardGaps }): ReactElement {
  const percent = (count: number): number => (100 * count) / isinsIn(gaps);
  return (
    <Radio.Card value={gaps.data_type} className={classes.standard}>
      <RingProgress
        aria-hidden
        size={112}
        thickness={10}
        sections={SHARES.map(({ share, color }) => ({ value: percent(gaps[share]), color }))}
        label={
          <Text ta="center" fw={600} fz={20}>
            {scoreText(percent(gaps.ready))}
          </Text>
        }
      />
      <Stack gap={2} flex={1} maw={220}>
        <Text fw={600} mb={2}>
          {DATA_TYPE_NAMES[gaps.data_type]}
        </Text>
        {SHARES.map(({ share, label, color }) => (
          <Group key={share} gap={8} wrap="nowrap">
            <Box w={8} h={8} bdrs={2} bg={color} />
            <Text size="sm" c="dimmed" mr="auto">
              {label}
            </Text>
            <Text size="sm" fw={500}>
              {figure(gaps[share])}
            </Text>
          </Group>
        ))}
      </Stack>
    </Radio.Card>
  );
}

interface ReadinessChartProps {
  standards: StandardGaps[];
  chosen: DataType;
  onChoose: (dataType: DataType) => void;
}

export function ReadinessChart({ standards, chosen, onChoose }: ReadinessChartProps): ReactElement {
  return (
    <Radio.Group
      aria-label="Readiness by standard"
      name="standard"
      value={chosen}
      onChange={(value) => onChoose(DATA_TYPES.find((dataType) => dataType === value) ?? chosen)}
    >
      <SimpleGrid cols={{ base: 1, md: standards.length }} verticalSpacing="xs">
        {standards.map((gaps) => (
          <StandardCard key={gaps.data_type} gaps={gaps} />
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
