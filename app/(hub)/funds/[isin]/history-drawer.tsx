import { Anchor, Button, Drawer, Group, Stack, Text, Timeline } from '@mantine/core';
import { IconFileTypePdf, IconPencil, IconTable } from '@tabler/icons-react';
import dynamic from 'next/dynamic';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { refreshAnswers, useAnswer } from '@/lib/client/use-answer';
import { updateField } from '@/lib/contract/endpoints/coverage';
import { getHistory, type HistoryEntry, type RecordCell } from '@/lib/contract/endpoints/funds';
import { Chip, StateChip } from '../../_parts/chips';
import { EvidenceLink } from '../../_parts/evidence/evidence-link';
import { useReturnFocus } from '../../_parts/form-dialog';
import lists from '../../_parts/lists.module.css';
import { Answered, Empty, Failure } from '../../_parts/states';
import { useAction } from '../../_parts/use-action';
import { useOwnEscape } from '../../_parts/use-own-escape';
import { shownValue } from '../../_parts/value-editor';
import { moment } from '../../_parts/wording';
import { downloadOriginal } from '../../imports/download-original';
import { storedValue } from './cell-filters';
import { feePoints, isPending } from './fee-points';
import classes from './fund.module.css';

// The chart's library is large, and most visits never open a fee's history.
const FeeChart = dynamic(() => import('./fee-chart'), { ssr: false });

const KINDS = {
  row: { verb: 'Uploaded', Icon: IconTable },
  document: { verb: 'Uploaded', Icon: IconFileTypePdf },
  edit: { verb: 'Edited', Icon: IconPencil },
};

function Facts({ entry, label }: { entry: HistoryEntry; label: string }): ReactElement {
  const { import_id: id, filename, effect } = entry;
  const file = id && (
    <Anchor component="button" inherit ta="left" title="Download the original" onClick={() => downloadOriginal(id)}>
      {filename}
    </Anchor>
  );
  const facts: [string, ReactNode][] = [
    ['Dated', entry.date],
    ['File', file],
    ['Sheet', entry.sheet],
    ['Cell', entry.cell],
    ['Header', entry.header],
    [
      'Page',
      id && entry.page && (
        <EvidenceLink importId={id} label={label} page={entry.page} quote={entry.quote ?? entry.original}>
          {entry.page}: show the evidence
        </EvidenceLink>
      ),
    ],
    ['Words', entry.quote],
    [entry.kind === 'edit' ? 'Entered as' : 'Original text', entry.original],
    ['What was done', entry.done],
    [effect === 'not_applied' ? 'Why not' : 'Note', entry.note],
  ];
  return (
    <dl className={classes.facts}>
      {facts
        .filter(([, fact]) => fact)
        .map(([name, fact]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

interface HistoryDrawerProps {
  isin: string;
  cell: RecordCell;
  onClose: () => void;
}

function Entries({
  isin,
  cell,
  entries,
}: Omit<HistoryDrawerProps, 'onClose'> & { entries: HistoryEntry[] }): ReactElement {
  const { field } = cell;
  const points = field.unit === 'fraction' ? feePoints(entries) : [];
  const { busy, error, run } = useAction('Failed to restore the value');
  // A held or invalid value was never accepted, so it cannot come back by one click.
  const canRestore = ({ state, value, after_entry_cost }: HistoryEntry): boolean =>
    !after_entry_cost && (state === 'ok' || state === 'empty') && (value !== cell.value || state !== cell.state);

  function restore({ value, filename, at }: HistoryEntry): Promise<unknown> {
    const note = `Restored from ${filename?.slice(0, 120) ?? 'an edit'} of ${moment(at)}`;
    const body = {
      data_type: field.data_type,
      isin,
      field: field.key,
      value,
      confirmed: true,
      expected: storedValue(cell),
      note,
      ...cell.address,
    };
    return call(updateField, { body }).finally(refreshAnswers);
  }

  return (
    <Stack>
      {points.length > 1 && <FeeChart label={field.label} points={points} />}
      <Failure message={error} />
      <Timeline role="list" bulletSize={26} lineWidth={2}>
        {entries.map((entry, index) => {
          const { verb, Icon } = KINDS[entry.import_id ? entry.kind : 'edit'];
          return (
            <Timeline.Item key={entries.length - index} role="listitem" bullet={<Icon size={14} aria-hidden />}>
              <Group gap="4px 8px">
                <Text fw={600} size="sm" style={{ whiteSpace: 'pre-wrap' }}>
                  {entry.value === null ? 'Cleared' : shownValue({ ...entry, field })}
                </Text>
                <StateChip state={entry.state} />
                {entry.current && <Chip color="green">Current</Chip>}
                {entry.effect === 'repeated' && <Chip>Repeated</Chip>}
                {isPending(entry) && <Chip color="blue">Pending</Chip>}
                {entry.effect === 'not_applied' && !isPending(entry) && <Chip color="yellow">Not applied</Chip>}
                {canRestore(entry) && !isPending(entry) && (
                  <Button
                    size="compact-xs"
                    variant="default"
                    ml="auto"
                    disabled={busy}
                    onClick={() => run(() => restore(entry))}
                  >
                    Restore
                  </Button>
                )}
              </Group>
              <Text size="xs" c="dimmed">{`${verb} by ${entry.who} on ${moment(entry.at)}`}</Text>
              <Facts entry={entry} label={field.label} />
            </Timeline.Item>
          );
        })}
      </Timeline>
    </Stack>
  );
}

export function HistoryDrawer({ isin, cell, onClose }: HistoryDrawerProps): ReactElement {
  const { data_type, key, label, code } = cell.field;
  const answer = useAnswer(getHistory, { params: { isin }, query: { data_type, field: key, ...cell.address } });
  useReturnFocus();
  const drawer = useOwnEscape(onClose);
  return (
    <Drawer
      ref={drawer}
      closeOnEscape={false}
      opened
      position="right"
      size={500}
      title={`History of ${label}`}
      onClose={onClose}
    >
      <Stack style={{ overflowWrap: 'anywhere' }}>
        <span className={lists.code}>
          {isin} · {code}
        </span>
        <Answered answer={answer} failure="Failed to load the history">
          {({ entries }) =>
            entries.length === 0 ? (
              <Empty title="No history" description="No file or edit has given this field a value." />
            ) : (
              <Entries isin={isin} cell={cell} entries={entries} />
            )
          }
        </Answered>
      </Stack>
    </Drawer>
  );
}
