import { Button, Group, Pill, SegmentedControl, Stack, Switch } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getPreview, type ImportAudit, type ImportPreview } from '@/lib/contract/endpoints/audit';
import type { FindingGroupView, FindingView } from '@/lib/contract/schemas/quality';
import { isDocument } from '../../_parts/import-notes';
import { Pager } from '../../_parts/pager';
import { Panel } from '../../_parts/panel';
import { Answered, Empty } from '../../_parts/states';
import { DocumentFacts } from './document-facts';
import { MappingList } from './mapping-list';
import { PreviewTable } from './preview-table';
import { isProblem, type View } from './rows';

const ROWS = 10;

const VIEWS: { value: View; label: string }[] = [
  { value: 'both', label: 'Side by Side' },
  { value: 'transformed', label: 'Transformed Only' },
  { value: 'original', label: 'Original Only' },
];

export type IssueFilter = Pick<FindingGroupView, 'rule' | 'code' | 'label' | 'title'>;

interface DataPreviewProps {
  audit: ImportAudit;
  /** Narrows the rows to those with this issue. */
  issue: IssueFilter | null;
  onClearIssue: () => void;
  onEditColumn: (name: string) => void;
}

export function DataPreview({ audit, issue, onClearIssue, onEditColumn }: DataPreviewProps): ReactElement {
  const [view, setView] = useState<View>('both');
  const [onlyFindings, setOnlyFindings] = useState(false);
  const [offset, setOffset] = useState(0);
  const [isListing, setListing] = useState(false);
  const filter = issue ? { rule: issue.rule, code: issue.code } : onlyFindings ? { only: 'findings' as const } : {};
  const answer = useAnswer(getPreview, { params: { id: audit.import.id }, query: { limit: ROWS, offset, ...filter } });
  const isSought = (finding: FindingView): boolean =>
    issue ? finding.rule === issue.rule && finding.field.code === issue.code : onlyFindings && isProblem(finding);

  function narrow(isOn: boolean): void {
    onClearIssue();
    setOnlyFindings(isOn);
    setOffset(0);
  }

  function tablesOf({ tables, rows }: ImportPreview): ReactElement[] {
    const Shown = isDocument(audit) ? DocumentFacts : PreviewTable;
    return tables.flatMap(({ sheet, columns }, t) => {
      const own = rows.filter(({ table }) => table === t);
      const shown = {
        importId: audit.import.id,
        sheet,
        rows: own,
        view,
        columns: columns.map((column, index) => ({ ...column, index })),
      };
      return own.length > 0 ? <Shown key={t} {...shown} isSought={isSought} onEditColumn={onEditColumn} /> : [];
    });
  }

  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SegmentedControl
          aria-label="View"
          size="xs"
          color="blue"
          bg="var(--mantine-color-body)"
          bd="1px solid var(--mantine-color-default-border)"
          data={VIEWS}
          value={view}
          onChange={setView}
        />
        <Switch
          label="Only rows with findings"
          checked={onlyFindings || issue !== null}
          onChange={(event) => narrow(event.currentTarget.checked)}
        />
        {issue && (
          <Pill
            size="md"
            maw="100%"
            bg="var(--mantine-primary-color-light-hover)"
            withRemoveButton
            removeButtonProps={{ 'aria-label': 'Show all rows', 'aria-hidden': false, tabIndex: 0 }}
            onRemove={() => narrow(false)}
          >
            {issue.label}: {issue.title}
          </Pill>
        )}
        <Group gap="sm" ml="auto">
          {!isDocument(audit) && answer.data && (
            <Pager noun="rows" offset={offset} limit={ROWS} total={answer.data.total} onChange={setOffset} />
          )}
          <Button size="xs" variant="default" onClick={() => setListing(true)}>
            Field Mappings
          </Button>
        </Group>
      </Group>
      <Answered answer={answer} failure="Failed to load the rows">
        {(preview) =>
          preview.total > 0 ? (
            <Stack aria-busy={answer.isLoading} opacity={answer.isLoading ? 0.6 : 1}>
              {tablesOf(preview)}
            </Stack>
          ) : (
            <Panel title="Rows" order={3}>
              <Empty
                title={
                  issue
                    ? 'No row has this issue any more'
                    : onlyFindings
                      ? 'No row has an error or a warning'
                      : 'No rows to show'
                }
              />
            </Panel>
          )
        }
      </Answered>
      <MappingList audit={audit} opened={isListing} onClose={() => setListing(false)} onEdit={onEditColumn} />
    </Stack>
  );
}
