import { Accordion, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconTool } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import type { FindingGroupView } from '@/lib/contract/schemas/quality';
import { SeverityChip } from '../../_parts/chips';
import { IsinLink } from '../../_parts/isin-link';
import { Panel } from '../../_parts/panel';
import { Empty } from '../../_parts/states';
import { TakeSide } from '../../_parts/take-side';
import { useFirstFew } from '../../_parts/use-first-few';
import { counted, DATA_TYPE_NAMES, figure, LISTED } from '../../_parts/wording';
import { GapFiller, isGap } from '../gap-filler';
import type { IssueFilter } from '../preview/data-preview';
import { FixDialog } from './fix-dialog';
import classes from './quality.module.css';

interface IssuesProps {
  audit: ImportAudit;
  onShowRows: (issue: IssueFilter) => void;
}

const keyOf = ({ rule, data_type, code }: FindingGroupView): string => `${rule}/${data_type}/${code}`;

function IssueRows({ issue, onShowRows }: { issue: FindingGroupView } & Pick<IssuesProps, 'onShowRows'>): ReactElement {
  return (
    <Stack gap={8}>
      <Text size="sm">{issue.suggestion}</Text>
      <ul className={classes.examples}>
        {issue.examples.slice(0, LISTED).map(({ isin, message }) => (
          <li key={`${isin} ${message}`}>
            {isin && <IsinLink isin={isin} />}
            <Stack gap={4} miw={0}>
              <span>{message}</span>
              {isin && <TakeSide isin={isin} rule={issue.rule} code={issue.code} message={message} />}
            </Stack>
            {isin && isGap(issue.rule) && (
              <GapFiller isin={isin} field={{ data_type: issue.data_type, key: issue.field }} />
            )}
          </li>
        ))}
      </ul>
      <Group justify="space-between" gap="xs">
        <Button size="xs" variant="default" onClick={() => onShowRows(issue)}>
          {issue.count === 1 ? 'Show the row' : 'Show the rows'}
        </Button>
        <Text size="xs" c="dimmed">
          {DATA_TYPE_NAMES[issue.data_type]} · {issue.code}
        </Text>
      </Group>
    </Stack>
  );
}

export function Issues({ audit, onShowRows }: IssuesProps): ReactElement {
  const { validation_errors: issues, total_issues: total } = audit.validation_results;
  const { shown, moreLine } = useFirstFew(issues, 'issue');
  const [isFixing, setFixing] = useState(false);
  const [open, setOpen] = useState<string | null>(null);
  const isApplied = audit.import.status === 'applied';

  return (
    <Panel
      title="Issues"
      order={3}
      note={total > issues.length ? `the first ${figure(issues.length)} of ${figure(total)}` : figure(total)}
      flush
      actions={
        <Button
          size="xs"
          leftSection={<IconTool size={14} aria-hidden />}
          disabled={!isApplied}
          onClick={() => setFixing(true)}
        >
          Fix Issues
        </Button>
      }
    >
      {issues.length === 0 && (
        <Empty
          icon={isApplied && <IconCircleCheck />}
          title={isApplied ? 'No issues found' : 'No rows are saved, so none were checked'}
        />
      )}
      <Accordion value={open} onChange={setOpen} classNames={{ item: classes.issue, label: classes.issueLabel }}>
        {shown.map((issue) => (
          <Accordion.Item key={keyOf(issue)} value={keyOf(issue)}>
            <Accordion.Control>
              <SeverityChip severity={issue.severity} />
              <span className={classes.issueText}>
                <Text span size="sm" fw={600}>
                  {issue.label}
                </Text>
                <Text span size="sm" c="dimmed" lineClamp={2}>
                  {issue.count > 1 ? issue.title : issue.message}
                </Text>
              </span>
              <Text span size="sm" c="dimmed" textWrap="nowrap">
                {counted(issue.count, 'row')}
              </Text>
            </Accordion.Control>
            <Accordion.Panel>
              {open === keyOf(issue) && <IssueRows issue={issue} onShowRows={onShowRows} />}
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      {moreLine}
      <FixDialog importId={audit.import.id} opened={isFixing} onClose={() => setFixing(false)} />
    </Panel>
  );
}
