import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconRefresh, IconSparkles } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import type { Outcome } from '@/app/_parts/outcome';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type ImportAudit, rerunImport } from '@/lib/contract/endpoints/audit';
import { getSettings } from '@/lib/contract/endpoints/uploads';
import { columnsOf, offeredColumns } from '../../_parts/mapped-columns';
import { Failure } from '../../_parts/states';
import { useChange } from '../../_parts/use-action';
import { counted } from '../../_parts/wording';

type Way = 'model' | 'refresh';

function outcomeText(way: Way, before: ImportAudit, after: ImportAudit, isMinimal: boolean): string {
  const earlier = new Map(columnsOf(before).map(({ name, target_code }) => [name, target_code]));
  const changed = columnsOf(after).filter(({ name, target_code }) => earlier.get(name) !== target_code).length;
  const change = changed === 0 ? 'No mapping changed.' : `${counted(changed, 'mapping')} changed.`;
  if (way === 'refresh') return `The columns were matched again, with your firm’s saved mappings. ${change}`;
  if (!after.model_connected) return `No model is connected, so only the built-in matcher ran. ${change}`;
  if (isMinimal) return `The AI Enhancement Level is Minimal, so nothing went to the model. ${change}`;
  if (after.model_note) return `${after.model_note} ${change}`;
  const offered = offeredColumns(after).length;
  const offers =
    offered > 0 ? ` ${counted(offered, 'more column has', 'more columns have')} a suggestion to check.` : '';
  return `The model mapped ${counted(after.llm_usage, 'column')}. ${change}${offers}`;
}

/** Runs the matcher again, keeping the mappings that a user chose. */
export function Rematch({ audit }: { audit: ImportAudit }): ReactElement {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const { busy, running, error, run } = useChange('Failed to update mapping');

  const isMinimal = useAnswer(getSettings, {}).data?.enhancement_level === 'minimal';
  const isOff = busy || audit.import.status === 'undone';

  function rematch(way: Way): void {
    setOutcome(null);
    run(async () => {
      const after = await call(rerunImport, { params: { id: audit.import.id }, body: { mapping: way } });
      setOutcome({ ok: way === 'refresh' || !after.model_note, text: outcomeText(way, audit, after, isMinimal) });
    }, way);
  }

  return (
    <Stack gap="xs">
      <Group gap={8}>
        <Button
          size="xs"
          leftSection={<IconSparkles size={14} aria-hidden />}
          loading={running === 'model'}
          disabled={isOff}
          onClick={() => rematch('model')}
        >
          Auto-Map with AI
        </Button>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconRefresh size={14} aria-hidden />}
          loading={running === 'refresh'}
          disabled={isOff}
          onClick={() => rematch('refresh')}
        >
          Refresh Mappings
        </Button>
        <Text size="xs" c="dimmed">
          {audit.model_connected
            ? 'Estimated time: 10-30 seconds.'
            : 'With a model connected, Auto-Map takes an estimated 10-30 seconds.'}{' '}
          Both use your firm’s present settings. Your own choices stay.
        </Text>
      </Group>
      {outcome && (
        <Alert role="status" p="xs" color={outcome.ok ? undefined : 'yellow'}>
          {outcome.text}
        </Alert>
      )}
      <Failure message={error} />
    </Stack>
  );
}
