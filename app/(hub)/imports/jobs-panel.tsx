import { Group, Progress, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { refreshAnswers, useAnswer } from '@/lib/client/use-answer';
import { type Job, listJobs } from '@/lib/contract/endpoints/jobs';
import { CancelJob } from '../_parts/cancel-job';
import { Chip } from '../_parts/chips';
import { Panel } from '../_parts/panel';
import { Rows } from '../_parts/rows';
import { jobProgress, shareDone } from '../upload/progress';

const POLL_MS = { busy: 1000, idle: 5000 };

const KIND_NAMES: Record<string, string> = {
  upload: 'Upload',
  undo: 'Undo',
  'undo-upload': 'Undo',
  answer: 'Answer',
  erase: 'Erase',
  rerun: 'Run again',
  confirm: 'Confirm values',
  remap: 'New mapping',
  fix: 'Fix Issues',
};

function JobRow({ job }: { job: Job }): ReactElement {
  const { id, kind, title, who, status, progress, files } = job;
  const isRunning = status === 'running';
  return (
    <Group component="li" gap="sm" wrap="nowrap" px="md" py="xs">
      <div style={{ flex: 1, minWidth: 0 }}>
        <Group gap="xs" wrap="nowrap">
          <Text size="sm" fw={500} truncate title={title}>
            {title}
          </Text>
          <Chip color={isRunning ? 'blue' : 'gray'} flex="none">
            {isRunning ? 'Running' : 'Queued'}
          </Chip>
        </Group>
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {KIND_NAMES[kind] ?? kind} by {who}. {jobProgress(job).text}
        </Text>
        {progress && (
          <Progress
            aria-label={`Progress of ${title}`}
            mt={6}
            size={6}
            value={Math.floor(100 * shareDone(progress, files))}
          />
        )}
      </div>
      <CancelJob id={id} what={title} />
    </Group>
  );
}

/** What is queued and running. When a job ends, the rest of the page is loaded again. */
export function JobsPanel(): ReactNode {
  const { data, mutate } = useAnswer(listJobs, {});
  const rows = data?.rows;
  useInterval(() => document.hidden || mutate(), rows?.length ? POLL_MS.busy : POLL_MS.idle, { autoInvoke: true });

  const seen = useRef<Job[]>([]);
  useEffect(() => {
    if (!rows) return;
    if (seen.current.some((job) => !rows.some(({ id }) => id === job.id))) void refreshAnswers();
    seen.current = rows;
  }, [rows]);

  if (!rows?.length) return null;
  return (
    <Panel title="In progress" flush>
      <Rows label="Jobs">
        {rows.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </Rows>
    </Panel>
  );
}
