import { Anchor, Text, UnstyledButton } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import type { SWRResponse } from 'swr';
import type { AnswerOf } from '@/lib/contract/endpoint';
import type { listImports } from '@/lib/contract/endpoints/imports';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { Chip, QualityChip } from '../_parts/chips';
import { Panel } from '../_parts/panel';
import { Rows } from '../_parts/rows';
import { Answered, Empty } from '../_parts/states';
import { counted, DATA_TYPE_NAMES, moment } from '../_parts/wording';
import { FileIcon } from './file-icon';
import classes from './upload.module.css';

interface RecentActivityProps {
  recent: SWRResponse<AnswerOf<typeof listImports>>;
  onAudit: (id: string) => void;
}

function ImportStatus({ status, quality_score, score_outdated }: ImportSummary): ReactElement {
  if (status === 'needs_isin') return <Chip color="yellow">Needs ISIN column</Chip>;
  if (score_outdated) return <Chip>Open to score again</Chip>;
  return status === 'undone' ? <Chip>Undone</Chip> : <QualityChip score={quality_score} />;
}

export function RecentActivity({ recent, onAudit }: RecentActivityProps): ReactElement {
  const all = (
    <Anchor component={Link} href="/imports" prefetch={false} size="sm">
      All imports
    </Anchor>
  );
  return (
    <Panel title="Recent Activity" actions={Boolean(recent.data?.total) && all} flush>
      <Answered answer={recent} failure="Failed to load the recent uploads">
        {({ rows }) =>
          rows.length === 0 ? (
            <Empty
              icon={<IconHistory />}
              title="No uploads yet"
              description="Your firm’s last five files appear here."
            />
          ) : (
            <Rows label="Recent uploads">
              {rows.map((row) => (
                <li key={row.id} style={{ padding: 0 }}>
                  <UnstyledButton
                    className={classes.activity}
                    title={`Open the audit of ${row.filename}`}
                    onClick={() => onAudit(row.id)}
                  >
                    <FileIcon name={row.filename} />
                    <Text span size="sm" fw={500} truncate>
                      {row.filename}
                    </Text>
                    <ImportStatus {...row} />
                    <Text span size="xs" c="dimmed" truncate>
                      {DATA_TYPE_NAMES[row.data_type]} · {counted(row.counts.isins, 'ISIN')} · {moment(row.created_at)}
                    </Text>
                  </UnstyledButton>
                </li>
              ))}
            </Rows>
          )
        }
      </Answered>
    </Panel>
  );
}
