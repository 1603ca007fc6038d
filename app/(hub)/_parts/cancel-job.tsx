import { Button } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call, errorText } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';
import { cancelJob } from '@/lib/contract/endpoints/jobs';
import { notify } from './notify';

export function CancelJob({ id, what }: { id: string; what: string }): ReactElement {
  const [busy, setBusy] = useState(false);

  async function cancel(): Promise<void> {
    setBusy(true);
    await call(cancelJob, { params: { id } }).then(
      ({ files }) =>
        notify({
          ok: true,
          text: files.length > 1 ? 'Cancelled. Files that were already saved stay.' : 'Cancelled. Nothing was changed.',
        }),
      (error: unknown) => notify({ ok: false, text: errorText(error, 'Failed to cancel') }),
    );
    await refreshAnswers();
    setBusy(false);
  }

  return (
    <Button variant="default" size="compact-sm" aria-label={`Cancel ${what}`} loading={busy} onClick={cancel}>
      Cancel
    </Button>
  );
}
