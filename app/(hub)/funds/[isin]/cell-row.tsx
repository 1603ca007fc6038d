import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { updateField } from '@/lib/contract/endpoints/coverage';
import type { Fund, RecordCell, ValueSource } from '@/lib/contract/endpoints/funds';
import type { FindingView } from '@/lib/contract/schemas/quality';
import { displayValue } from '@/lib/convert/display';
import { cut } from '@/lib/read/cut';
import { Chip, SEVERITY_LOOKS, StateChip } from '../../_parts/chips';
import { FieldName } from '../../_parts/field-name';
import { Failure } from '../../_parts/states';
import { TakeSide } from '../../_parts/take-side';
import { showClash, useChange } from '../../_parts/use-action';
import { shownValue, ValueEditor } from '../../_parts/value-editor';
import { DATA_TYPE_NAMES } from '../../_parts/wording';
import { whyRelated } from '../_start/why-related';
import { storedValue } from './cell-filters';
import classes from './fund.module.css';
import { ApplyToFund } from './range-dialogs';
import { anchorOf } from './use-folding';
import { SourceButton } from './value-source';

const VALUE_LENGTH = 600;

interface CellProps {
  isin: string;
  cell: RecordCell;
}

function Finding({ severity, message }: FindingView): ReactElement {
  const { Icon, color, label } = SEVERITY_LOOKS[severity];
  return (
    <Group gap={6} wrap="nowrap" align="flex-start">
      <Icon
        size={14}
        role="img"
        aria-label={label}
        color={`var(--mantine-color-${color}-text)`}
        style={{ flex: 'none', marginTop: 1 }}
      />
      <Text size="xs" c="dimmed">
        {message}
      </Text>
    </Group>
  );
}

function Offer({ isin, cell }: CellProps): ReactNode {
  const { field, offer, address } = cell;
  const { busy, error, run } = useChange('Failed to take the value');
  if (!offer) return null;
  const origin = `From ${offer.from.label} in ${DATA_TYPE_NAMES[offer.from.data_type]}`;
  const body = {
    data_type: field.data_type,
    isin,
    field: field.key,
    value: offer.value,
    confirmed: true,
    expected: storedValue(cell),
    ...address,
    note: cut(origin, 190),
  };
  return (
    <>
      <Group gap="2px 8px">
        <Button
          size="compact-xs"
          variant="light"
          loading={busy}
          onClick={() => run(() => call(updateField, { body }).catch(showClash))}
        >
          {`Use ${cut(displayValue(field, offer.value), 36)}`}
        </Button>
        <Text size="xs" c="dimmed">
          {origin}. {offer.relation === 'related' && whyRelated(field)}
        </Text>
      </Group>
      <Failure message={error} />
    </>
  );
}

export function CellRow({
  fund,
  cell,
  source,
  onHistory,
}: {
  fund: Fund;
  cell: RecordCell;
  source: ValueSource | undefined;
  onHistory: () => void;
}): ReactElement {
  const { isin, siblings } = fund;
  const { field, value, state, findings } = cell;
  const worst =
    findings.find(({ severity }) => severity === 'error') ?? findings.find(({ severity }) => severity === 'warning');
  return (
    <li id={anchorOf(field.key)} className={classes.cell} data-severity={worst?.severity} aria-label={field.label}>
      <FieldName field={field}>
        {cell.required && (
          <Text span fz={11} c="dimmed">
            required
          </Text>
        )}
      </FieldName>
      <Stack gap={2}>
        <Group gap="0 8px">
          <ValueEditor
            isin={isin}
            field={field}
            value={storedValue(cell)}
            state={state}
            dated={cell.dated}
            address={cell.address}
            problem={worst?.suggestion}
          >
            {value === null ? (
              <Text span inherit c="dimmed">
                Empty
              </Text>
            ) : (
              cut(shownValue(cell), VALUE_LENGTH)
            )}
          </ValueEditor>
          <StateChip state={state} />
          {cell.fund_level && state === 'ok' && siblings.length > 0 && <ApplyToFund fund={fund} cell={cell} />}
          {cell.shared && <Chip>For every language</Chip>}
          {cell.risk_system && value === null && <Chip>From a risk system</Chip>}
        </Group>
        {findings.map((finding) => (
          <Stack key={`${finding.rule} ${finding.message}`} gap={4}>
            <Finding {...finding} />
            <TakeSide isin={isin} {...finding} code={finding.field.code} />
          </Stack>
        ))}
        <Offer isin={isin} cell={cell} />
      </Stack>
      <SourceButton cell={cell} source={source} onClick={onHistory} />
    </li>
  );
}
