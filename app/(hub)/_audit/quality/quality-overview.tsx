import { Button, Grid, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { download } from '@/lib/client/call';
import { getReport, type ImportAudit } from '@/lib/contract/endpoints/audit';
import { HeldQuestions } from '../../_parts/held-questions';
import { ImportNotes } from '../../_parts/import-notes';
import { Panel } from '../../_parts/panel';
import { Failure } from '../../_parts/states';
import { useAction } from '../../_parts/use-action';
import type { IssueFilter } from '../preview/data-preview';
import { FieldQuality } from './field-quality';
import { Issues } from './issues';
import { Recommendations } from './recommendations';
import { Scores } from './scores';

const REPORTS = [
  { format: 'json', label: 'JSON report' },
  { format: 'xlsx', label: 'Excel report' },
] as const;

interface QualityOverviewProps {
  audit: ImportAudit;
  onShowRows: (issue: IssueFilter) => void;
  onReviewMappings: () => void;
}

export function QualityOverview({ audit, onShowRows, onReviewMappings }: QualityOverviewProps): ReactElement {
  const { id } = audit.import;
  const { running, error, run } = useAction('Failed to download the report');
  const reports = REPORTS.map(({ format, label }) => (
    <Button
      key={format}
      size="xs"
      variant="default"
      aria-label={`Download ${label}`}
      leftSection={<IconDownload size={14} aria-hidden />}
      loading={running === format}
      onClick={() => run(() => download(getReport, { params: { id, format } }), format)}
    >
      {label}
    </Button>
  ));

  return (
    <Stack>
      <Failure message={error} />
      <Panel title="Scores" order={3} actions={reports}>
        <Stack gap="sm">
          <Scores audit={audit} />
          <ImportNotes importId={id} report={audit} onReviewMappings={onReviewMappings} />
        </Stack>
      </Panel>
      <Grid>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Stack>
            <HeldQuestions importId={id} report={audit} />
            <Issues audit={audit} onShowRows={onShowRows} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack>
            <FieldQuality fields={audit.field_quality} />
            <Recommendations recommendations={audit.recommendations} />
          </Stack>
        </Grid.Col>
      </Grid>
    </Stack>
  );
}
