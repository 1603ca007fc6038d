import { Group, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getUniverseChanges, type UniverseChanges } from '@/lib/contract/endpoints/universe';
import { TOPICS, type Topic } from '@/lib/standards/watched';
import { Chip } from '../_parts/chips';
import { Note, NoteButton } from '../_parts/note';
import { Pager } from '../_parts/pager';
import { Answered } from '../_parts/states';
import { useUniverse } from '../_parts/universe-switch';
import { counted, DATA_TYPE_NAMES, inCell } from '../_parts/wording';
import { RecordChanges } from './record-changes';

const PAGE_SIZE = 25;

const TOPIC_NAMES: Record<Topic, string> = {
  closure: 'Closure',
  risk_class: 'Risk class',
  target_market: 'Target market',
  costs: 'Costs',
};

const summaryOf = ({ isins }: UniverseChanges): string =>
  TOPICS.filter((topic) => isins[topic] > 0)
    .map((topic) => `${TOPIC_NAMES[topic].toLowerCase()} (${counted(isins[topic], 'ISIN')})`)
    .join(', ');

/** One line on an upload's result, if the file changed something that a distributor must act on. */
export function ChangesForUsNote({ id, onOpen }: { id: string; onOpen: () => void }): ReactNode {
  const query = { limit: PAGE_SIZE, offset: 0 };
  const answer = useAnswer(getUniverseChanges, useUniverse().exists ? { params: { id }, query } : null);
  if (!answer.data && !answer.error) return null;
  return (
    <Answered answer={answer} failure="Failed to load what changed in your universe">
      {(changes) =>
        changes.total > 0 && (
          <Note severity="warning" action={<NoteButton onClick={onOpen}>What changed for us</NoteButton>}>
            <b>Changed in your universe:</b> {summaryOf(changes)}.
          </Note>
        )
      }
    </Answered>
  );
}

/** Those changes, ahead of all the others of an import. */
export function ChangesForUs({ id }: { id: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  const { exists } = useUniverse();
  const answer = useAnswer(getUniverseChanges, exists ? { params: { id }, query: { limit: PAGE_SIZE, offset } } : null);
  if (!exists) return null;
  return (
    <>
      <section aria-label="What changed for us">
        <Title order={3} fz={15} mb={4}>
          What changed for us
        </Title>
        <Answered answer={answer} failure="Failed to load what changed in your universe">
          {({ rows, total }) => (
            <>
              {total === 0 && (
                <Text size="sm" c="dimmed">
                  No closure, risk class, target market or cost changed in your universe.
                </Text>
              )}
              {rows.map((row) => (
                <RecordChanges key={`${row.topic} ${row.isin} ${row.data_type}`} {...row}>
                  {row.reference && <Chip>Our reference {inCell(row.reference)}</Chip>}
                  <Chip color="yellow">{`${TOPIC_NAMES[row.topic]} in ${DATA_TYPE_NAMES[row.data_type]}`}</Chip>
                </RecordChanges>
              ))}
              <Group justify="flex-end">
                <Pager noun="changes" offset={offset} limit={PAGE_SIZE} total={total} onChange={setOffset} />
              </Group>
            </>
          )}
        </Answered>
      </section>
      <Title order={3} fz={15}>
        All changes
      </Title>
    </>
  );
}
