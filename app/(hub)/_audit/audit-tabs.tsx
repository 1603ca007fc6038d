import { Alert, Button, Group, Stack, Tabs } from '@mantine/core';
import { type ReactElement, useEffect, useState } from 'react';
import { call } from '@/lib/client/call';
import { type ImportAudit, rerunImport } from '@/lib/contract/endpoints/audit';
import { columnsOf } from '../_parts/mapped-columns';
import { Failure } from '../_parts/states';
import { useChange } from '../_parts/use-action';
import classes from './audit.module.css';
import { MappingDialog } from './mapping/mapping-dialog';
import { SchemaMapping } from './mapping/schema-mapping';
import { DataPreview, type IssueFilter } from './preview/data-preview';
import { QualityOverview } from './quality/quality-overview';

export type AuditTab = 'quality' | 'preview' | 'mapping';

function Undone({ id }: { id: string }): ReactElement {
  const { busy, error, run } = useChange('Failed to run the import again');
  return (
    <Stack gap="xs" mx="md" mt="md">
      <Alert role="status" color="gray" p="xs">
        <Group justify="space-between" gap="xs">
          This import was undone, so none of its values are in your records.
          <Button
            size="xs"
            variant="default"
            loading={busy}
            onClick={() => run(() => call(rerunImport, { params: { id }, body: {} }))}
          >
            Run it again
          </Button>
        </Group>
      </Alert>
      <Failure message={error} />
    </Stack>
  );
}

interface AuditTabsProps {
  audit: ImportAudit;
  tab: AuditTab;
  onTab: (tab: AuditTab) => void;
}

export function AuditTabs({ audit, tab, onTab }: AuditTabsProps): ReactElement {
  const { id, status } = audit.import;
  const [issue, setIssue] = useState<IssueFilter | null>(null);
  const [editing, setEditing] = useState<string | null>(null);
  const columns = columnsOf(audit);

  useEffect(() => {
    if (status === 'needs_isin') onTab('mapping');
  }, [status, onTab]);

  const showRows = (shown: IssueFilter): void => {
    setIssue(shown);
    onTab('preview');
  };

  return (
    <Tabs
      value={tab}
      onChange={(chosen) => onTab(chosen as AuditTab)}
      keepMounted={false}
      classNames={{ root: classes.tabs, list: classes.tabList, tab: classes.tab, panel: classes.tabPanel }}
    >
      <Tabs.List>
        <Tabs.Tab value="quality">Quality Overview</Tabs.Tab>
        <Tabs.Tab value="preview">Data Preview</Tabs.Tab>
        <Tabs.Tab value="mapping">Schema Mapping</Tabs.Tab>
      </Tabs.List>
      {status === 'undone' && <Undone id={id} />}
      <Tabs.Panel value="quality">
        <QualityOverview audit={audit} onShowRows={showRows} onReviewMappings={() => onTab('mapping')} />
      </Tabs.Panel>
      <Tabs.Panel value="preview">
        <DataPreview audit={audit} issue={issue} onClearIssue={() => setIssue(null)} onEditColumn={setEditing} />
      </Tabs.Panel>
      <Tabs.Panel value="mapping">
        <SchemaMapping audit={audit} columns={columns} onEdit={setEditing} />
      </Tabs.Panel>
      <MappingDialog
        source={audit.import}
        column={columns.find(({ name }) => name === editing)}
        question={audit.questions.find(({ column }) => column === editing)}
        onClose={() => setEditing(null)}
      />
    </Tabs>
  );
}
