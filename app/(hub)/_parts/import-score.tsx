import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { call } from '@/lib/client/call';
import { getAudit } from '@/lib/contract/endpoints/audit';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { QualityChip } from './chips';
import { useChange } from './use-action';

/** An import's score in a list. A large one is checked again only when somebody asks. */
export function ImportScore({ id, quality_score, score_outdated }: ImportSummary): ReactElement {
  const { busy, error, run } = useChange('Failed to check the import');
  if (!score_outdated) return <QualityChip score={quality_score} />;
  return (
    <Button
      size="compact-xs"
      variant="default"
      title={error ?? 'Your data has changed since this file was scored'}
      loading={busy}
      onClick={() => run(() => call(getAudit, { params: { id } }))}
    >
      {error ? 'Try again' : 'Score again'}
    </Button>
  );
}
