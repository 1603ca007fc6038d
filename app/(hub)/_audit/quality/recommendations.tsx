import { Group, List, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import { Chip } from '../../_parts/chips';
import { Panel } from '../../_parts/panel';
import { Rows } from '../../_parts/rows';
import { Empty } from '../../_parts/states';
import { useFirstFew } from '../../_parts/use-first-few';

const IMPACTS = { high: 'High impact', medium: 'Medium impact', low: 'Low impact' };

export function Recommendations({ recommendations }: Pick<ImportAudit, 'recommendations'>): ReactElement {
  const { shown, moreLine } = useFirstFew(recommendations, 'recommendation');
  return (
    <Panel title="Recommendations" order={3} flush>
      {recommendations.length === 0 && <Empty title="Nothing to recommend" />}
      <Rows label="Recommendations">
        {shown.map(({ title, description, impact, steps }) => (
          <li key={title}>
            <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
              <Text size="sm" fw={600}>
                {title}
              </Text>
              <Chip color={impact === 'high' ? 'blue' : 'gray'}>{IMPACTS[impact]}</Chip>
            </Group>
            <Text size="sm" mt={2}>
              {description}
            </Text>
            <List type="ordered" fz={13} c="dimmed" mt={4}>
              {steps.map((step) => (
                <List.Item key={step}>{step}</List.Item>
              ))}
            </List>
          </li>
        ))}
      </Rows>
      {moreLine}
    </Panel>
  );
}
