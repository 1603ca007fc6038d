import { Chip as Choice, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { FundRecordView } from '@/lib/contract/endpoints/funds';
import { Chip } from '../../_parts/chips';
import { ConflictsLink } from '../../_parts/conflicts-link';
import { Note } from '../../_parts/note';
import { shownValue } from '../../_parts/value-editor';
import { counted, inCell } from '../../_parts/wording';

type Pending = FundRecordView['pending'][number];

const CHANGES_SHOWN = 12;

function PendingDate({ from, groups, changes }: Pending): ReactElement {
  const text = (field: Pending['changes'][number]['field'], value: string | null): string =>
    value === null ? 'empty' : inCell(shownValue({ field, value }));
  return (
    <div>
      <Group gap={8}>
        <Chip color="blue">{`Pending from ${from}`}</Chip>
        <Text size="sm">{groups.join(', ')}</Text>
      </Group>
      <Stack component="ul" gap={0} m={0} mt={4} pl="lg" fz="sm">
        {changes.slice(0, CHANGES_SHOWN).map(({ field, scope, before, after }) => (
          <li key={`${field.key} ${scope}`}>
            {field.label}
            {scope && ` (${scope})`}: {text(field, before)} → <b>{text(field, after)}</b>
          </li>
        ))}
        {changes.length > CHANGES_SHOWN && <li>{`And ${counted(changes.length - CHANGES_SHOWN, 'more value')}`}</li>}
        {changes.length === 0 && <li>The values are those shown below.</li>}
      </Stack>
    </div>
  );
}

/** The periods or listings. The fields below show the chosen one. */
function Scopes({ kind, title, rows }: NonNullable<FundRecordView['scopes']>): ReactElement {
  function show(key: string): void {
    const params = new URLSearchParams(location.search);
    params.set(kind, key);
    history.replaceState(null, '', `?${params}`);
  }
  return (
    <Group role="radiogroup" aria-label={title} gap={6}>
      <Text size="sm" c="dimmed" mr={4}>
        {title}
      </Text>
      {rows.map(({ key, name, exported, shown }) => (
        <Choice
          key={key}
          type="radio"
          name={kind}
          size="xs"
          radius="sm"
          variant="outline"
          checked={shown}
          onChange={() => show(key)}
        >
          {name ?? (kind === 'period' ? 'No period' : 'No exchange')}
          {exported && rows.length > 1 && ' · exported'}
        </Choice>
      ))}
    </Group>
  );
}

export function RecordDates({ isin, record }: { isin: string; record: FundRecordView }): ReactNode {
  const { dates, pending, scopes, conflicts } = record;
  if (dates.length + pending.length + conflicts === 0 && !scopes) return null;
  return (
    <Paper component="section" aria-label="Dates" withBorder radius="md" p="md">
      <Stack gap="sm">
        {dates.length > 0 && (
          <Group component="dl" gap="6px 32px" m={0} align="flex-start">
            {dates.map(({ title, date, stated }) => (
              <div key={title}>
                <Text component="dt" size="xs" c="dimmed">
                  {title}
                </Text>
                <Text component="dd" size="sm" fw={600} m={0}>
                  {date}
                  {stated && <Text span size="xs" c="dimmed" fw={400}>{` (last stated by a file: ${stated})`}</Text>}
                </Text>
              </div>
            ))}
          </Group>
        )}
        {scopes && <Scopes {...scopes} />}
        {pending.map((waiting) => (
          <PendingDate key={waiting.from} {...waiting} />
        ))}
        {conflicts > 0 && (
          <Note severity="warning" action={<ConflictsLink filter={{ isin }} />}>
            {counted(conflicts, 'open conflict')}.
          </Note>
        )}
      </Stack>
    </Paper>
  );
}
