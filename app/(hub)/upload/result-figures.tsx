import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import { scoreText } from '../_parts/bands';
import { Figure } from '../_parts/figure';
import { IsinLink } from '../_parts/isin-link';
import { columnsOf, isMapped } from '../_parts/mapped-columns';
import { figure, LISTED } from '../_parts/wording';

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

export function ResultFigures({ files }: { files: FileResult[] }): ReactElement {
  const saved = files.filter(({ success }) => success);
  const isins = [...new Set(saved.flatMap((file) => file.persisted_isins))];
  const columns = saved.flatMap(columnsOf);
  const scores = saved.flatMap((file) => file.validation_results.overall_quality ?? []);
  const types = new Set(saved.flatMap((file) => file.file_type?.toUpperCase() ?? []));

  return (
    <Stack gap="sm" p="md">
      <SimpleGrid cols={{ base: 2, sm: 3, lg: 6 }} spacing="xs" verticalSpacing="sm">
        <Figure label="Files processed" of={files.length}>
          {saved.length}
        </Figure>
        <Figure label="ISINs processed">{figure(isins.length)}</Figure>
        <Figure label="Fields mapped" of={columns.length}>
          {figure(columns.filter(isMapped).length)}
        </Figure>
        <Figure label="Quality score">
          {scoreText(scores.length > 0 ? sum(scores) / scores.length : null)}{' '}
          {scores.length > 1 && (
            <Text span size="sm" c="dimmed">
              mean
            </Text>
          )}
        </Figure>
        <Figure label="AI enhancements">{figure(sum(saved.map((file) => file.ai_enhancements)))}</Figure>
        <Figure label="File types">
          <Text span size="sm" fw={600}>
            {[...types].join(', ')}
          </Text>
        </Figure>
      </SimpleGrid>
      <Group role="group" aria-label="Saved ISINs" gap="4px 16px">
        {isins.slice(0, LISTED).map((isin) => (
          <IsinLink key={isin} isin={isin} />
        ))}
        {isins.length > LISTED && (
          <Text fz={13} c="dimmed">
            +{figure(isins.length - LISTED)} more
          </Text>
        )}
      </Group>
    </Stack>
  );
}
