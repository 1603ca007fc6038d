'use client';

import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import type { getCoverage } from '@/lib/contract/endpoints/coverage';
import { listImports } from '@/lib/contract/endpoints/imports';
import { getSettings } from '@/lib/contract/endpoints/uploads';
import { AuditDialog } from '../_audit/audit-dialog';
import type { AuditTab } from '../_audit/audit-tabs';
import { Attention } from './attention';
import { Coverage } from './coverage';
import { ExportCard } from './export-card';
import { RECENT_PAGE } from './first-pages';
import { RecentActivity } from './recent-activity';
import { ResultCard } from './result-card';
import { SampleOffer } from './sample-offer';
import { SettingsDialog } from './settings-dialog';
import classes from './upload.module.css';
import { UploadCard } from './upload-card';
import { useExport } from './use-export';
import { useUpload } from './use-upload';

interface FirstAnswers {
  coverage: AnswerOf<typeof getCoverage>;
  recent: AnswerOf<typeof listImports>;
  settings: AnswerOf<typeof getSettings>;
}

export function DataHub({ first }: { first: FirstAnswers }): ReactElement {
  const settings = useAnswer(getSettings, {}, first.settings).data ?? first.settings;
  const recent = useAnswer(listImports, { query: RECENT_PAGE }, first.recent);
  const uploading = useUpload();
  const exporting = useExport();
  const [isSetting, setSetting] = useState(false);
  const [audit, setAudit] = useState<{ id: string; tab?: AuditTab } | null>(null);
  const openAudit = (id: string, tab?: AuditTab): void => setAudit({ id, tab });

  return (
    <Stack>
      <Group justify="space-between" align="flex-end" gap="xs">
        <div>
          <Title order={1}>Data Hub</Title>
          <Text size="sm" c="dimmed">
            Upload fund data, check and correct it, and export it as openfunds or FinDatEx files.
          </Text>
        </div>
        <Button
          variant="default"
          leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
          onClick={() => setSetting(true)}
        >
          Transformation Settings
        </Button>
      </Group>
      <Attention />
      <div className={classes.layout}>
        <Stack>
          {recent.data?.total === 0 && <SampleOffer uploading={uploading} />}
          <UploadCard uploading={uploading} settings={settings} />
          {uploading.outcome && (
            <ResultCard
              outcome={uploading.outcome}
              exporting={exporting}
              onAudit={openAudit}
              onDismiss={uploading.dismiss}
            />
          )}
        </Stack>
        <Stack className={classes.side}>
          <ExportCard exporting={exporting} />
          <RecentActivity recent={recent} onAudit={openAudit} />
        </Stack>
        <Coverage first={first.coverage} />
      </div>
      <SettingsDialog opened={isSetting} settings={settings} onClose={() => setSetting(false)} />
      <AuditDialog importId={audit?.id ?? null} tab={audit?.tab} onClose={() => setAudit(null)} />
    </Stack>
  );
}
