import { Box, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import { QualityChip } from '../../_parts/chips';
import { Panel } from '../../_parts/panel';
import { Rows } from '../../_parts/rows';
import { Empty } from '../../_parts/states';
import { useFirstFew } from '../../_parts/use-first-few';
import { ScoreBar } from './score-bar';

export function FieldQuality({ fields }: { fields: ImportAudit['field_quality'] }): ReactElement {
  const { shown, moreLine } = useFirstFew(fields, 'field');
  return (
    <Panel title="Field-level quality" order={3} note={fields.length > 1 && 'worst first'} flush>
      {fields.length === 0 && <Empty title="No field has been measured" />}
      <Rows label="Fields">
        {shown.map(({ field, scores }) => (
          <Group component="li" key={`${field.data_type} ${field.key}`} gap="sm" wrap="nowrap">
            <Text size="sm" flex={1} title={field.code}>
              {field.label}
            </Text>
            <Box w="22%">
              <ScoreBar score={scores.overall} />
            </Box>
            <Group w={96} justify="flex-end">
              <QualityChip score={scores.overall} />
            </Group>
          </Group>
        ))}
      </Rows>
      {moreLine}
    </Panel>
  );
}
