import { Flex, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import { DIMENSIONS, qualityBand, scoreText } from '../../_parts/bands';
import { ScoreRing } from '../../_parts/score-ring';
import { counted, DATA_TYPE_NAMES, figure } from '../../_parts/wording';
import { ScoreBar } from './score-bar';

export function Scores({ audit }: { audit: ImportAudit }): ReactElement {
  const { validation_results: results, ready_isins, counts } = audit;
  const overall = results.overall_quality;
  return (
    <Flex gap={{ base: 'md', md: 48 }} direction={{ base: 'column', md: 'row' }} align={{ md: 'center' }}>
      <Group role="group" aria-label="Overall score" gap="sm" wrap="nowrap" flex="none">
        <ScoreRing score={overall} size={112} />
        <div>
          <Text size="sm" c="dimmed">
            Overall score
          </Text>
          {overall !== null && (
            <Text fz="lg" fw={600}>
              {qualityBand(overall).label} quality
            </Text>
          )}
          <Text size="sm">
            {figure(ready_isins)} of {counted(counts.isins, 'ISIN')} Ready in {DATA_TYPE_NAMES[audit.import.data_type]}
          </Text>
        </div>
      </Group>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="lg" verticalSpacing="md" flex={1}>
        {DIMENSIONS.map(({ key, label, meaning }) => (
          <Stack key={key} role="group" aria-label={label} gap={4}>
            <Text size="sm" fw={500}>
              {label}
            </Text>
            <Text
              fz={results[key] === null ? 'md' : 22}
              lh="28px"
              fw={600}
              c={results[key] === null ? 'dimmed' : undefined}
            >
              {scoreText(results[key])}
            </Text>
            <ScoreBar score={results[key]} />
            <Text size="xs" c="dimmed">
              {meaning}
            </Text>
          </Stack>
        ))}
      </SimpleGrid>
    </Flex>
  );
}
