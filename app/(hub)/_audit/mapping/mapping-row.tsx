import { ActionIcon, Button, Group, Stack, Table, Text } from '@mantine/core';
import { IconCheck, IconPencil } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { previewMapping } from '@/lib/contract/endpoints/mappings';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import type { MappingMethod } from '@/lib/map/types';
import { cut } from '@/lib/read/cut';
import { confidenceText } from '../../_parts/bands';
import { Chip, ConfidenceChip, QualityChip } from '../../_parts/chips';
import type { MappedColumn } from '../../_parts/mapped-columns';
import { Failure } from '../../_parts/states';
import { useChange } from '../../_parts/use-action';
import type { FieldKey } from '../../_parts/use-fields';
import { DATA_TYPE_NAMES, inCell } from '../../_parts/wording';
import { MappingDialog } from './mapping-dialog';
import { editFor, remap, seenOf, targetOf } from './remap';

const METHOD_CHIPS: Partial<Record<MappingMethod, string>> = {
  llm_enhanced: 'AI',
  saved: 'Saved',
  user: 'Set by a user',
};

/** Mappings that need no review. */
const SETTLED: MappingMethod[] = ['official_code', 'document', 'saved', 'user'];

interface MappingRowProps {
  source: ImportSummary;
  column: MappedColumn;
  namesSheet: boolean;
  isHeld: boolean;
  onEdit: () => void;
}

function Target({ column, source, isHeld }: Pick<MappingRowProps, 'column' | 'source' | 'isHeld'>): ReactElement {
  const { target_label, target_field, data_type, transformation_type, also } = column;
  const methodChip = METHOD_CHIPS[column.method];
  return (
    <>
      <Group gap={6}>
        <Text
          size="sm"
          fw={target_field ? 500 : 400}
          c={target_field ? undefined : 'dimmed'}
          title={column.target_code ?? undefined}
        >
          {target_label ?? 'Not mapped'}
        </Text>
        {data_type && data_type !== source.data_type && <Chip>{DATA_TYPE_NAMES[data_type]}</Chip>}
        {methodChip && <Chip color="blue">{methodChip}</Chip>}
        {isHeld && <Chip color="yellow">Held</Chip>}
      </Group>
      {target_field && (
        <Text size="xs" c="dimmed">
          {target_field} · {transformation_type.replaceAll('_', ' ')}
          {also.length > 0 && ` · also ${also.map(({ label }) => label).join(', ')}`}
        </Text>
      )}
    </>
  );
}

export function MappingRow({ source, column, namesSheet, isHeld, onEdit }: MappingRowProps): ReactElement {
  const { name, suggestions } = column;
  const { busy, running, error, run } = useChange('Failed to update mapping');
  const target = targetOf(column);
  const [proposed, setProposed] = useState<FieldKey>();

  /** One click is enough, unless another column or an edit is at stake: then the dialog says so first. */
  const mapTo = ({ data_type, key }: FieldKey, button: string): Promise<boolean> =>
    run(async () => {
      const body = editFor(source, name, { data_type, key });
      const effects = await call(previewMapping, { body });
      if (effects.displaced.length + effects.edits.count > 0) setProposed({ data_type, key });
      else await remap({ ...body, expected: seenOf(column, effects) });
    }, button);
  const place = column.page ? `Page ${column.page}` : `${namesSheet ? `${column.sheet},` : 'Column'} ${column.column}`;

  return (
    <Table.Tr>
      <Table.Td>
        <Text size="sm" fw={600} title={name}>
          {cut(name, 100)}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={1} title={column.quote ?? column.sample_values.join('\n')}>
          {place} · {column.sample_values.map((sample) => inCell(sample)).join(' | ') || 'no values'}
        </Text>
      </Table.Td>
      <Table.Td>
        <Target column={column} source={source} isHeld={isHeld} />
      </Table.Td>
      <Table.Td>{target && <ConfidenceChip confidence={column.confidence} />}</Table.Td>
      <Table.Td>
        <Stack gap={4}>
          <Text size="xs" c="dimmed">
            {column.reason} {column.reading?.reason}
          </Text>
          {suggestions.length > 0 && (
            <Group gap={4}>
              {suggestions.map((offer) => (
                <Button
                  key={offer.code}
                  size="compact-xs"
                  h={24}
                  maw="100%"
                  radius="xl"
                  fw={500}
                  variant={target ? 'default' : 'light'}
                  title={`Map “${name}” to ${offer.label} (${DATA_TYPE_NAMES[offer.data_type]})`}
                  loading={running === offer.code}
                  disabled={busy}
                  onClick={() => mapTo(offer, offer.code)}
                >
                  {cut(offer.label, 40)} {confidenceText(offer.confidence)}
                </Button>
              ))}
            </Group>
          )}
          <Failure message={error} />
          {proposed && (
            <MappingDialog source={source} column={column} proposed={proposed} onClose={() => setProposed(undefined)} />
          )}
        </Stack>
      </Table.Td>
      <Table.Td>{target && <QualityChip score={column.quality_score} />}</Table.Td>
      <Table.Td>
        <Group gap={4} justify="flex-end" wrap="nowrap">
          {target && !SETTLED.includes(column.method) && (
            <ActionIcon
              variant="subtle"
              color="gray"
              title="Confirm, and remember for next time"
              aria-label={`Confirm the mapping of ${name}`}
              loading={running === 'confirm'}
              onClick={() => mapTo(target, 'confirm')}
            >
              <IconCheck size={16} />
            </ActionIcon>
          )}
          <ActionIcon
            variant="subtle"
            color="gray"
            title="Edit"
            aria-label={`Edit the mapping of ${name}`}
            onClick={onEdit}
          >
            <IconPencil size={16} />
          </ActionIcon>
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}
