'use client';

import { Button, type ButtonProps } from '@mantine/core';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { download, errorText } from '@/lib/client/call';
import { getRequestSheet, type SheetRequest } from '@/lib/contract/endpoints/gaps';
import { notify } from './notify';
import { DATA_TYPE_NAMES } from './wording';

export const howToReturn = ({ data_type }: SheetRequest): string =>
  `Once it is filled in, upload it on the Data Hub as ${DATA_TYPE_NAMES[data_type]}. It closes the gaps and clears nothing else.`;

export function useRequestSheet(): { busy: boolean; request: (body: SheetRequest) => Promise<void> } {
  const [busy, setBusy] = useState(false);
  async function request(body: SheetRequest): Promise<void> {
    setBusy(true);
    await download(getRequestSheet, { body }).then(
      () => notify({ ok: true, text: howToReturn(body) }, 'Request sheet downloaded'),
      (error: unknown) => notify({ ok: false, text: errorText(error, 'Failed to make the request sheet') }),
    );
    setBusy(false);
  }
  return { busy, request };
}

export function RequestSheetButton({
  body,
  children = 'Request sheet',
  ...button
}: ButtonProps & { body: SheetRequest }): ReactElement {
  const { busy, request } = useRequestSheet();
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconFileSpreadsheet size={14} aria-hidden />}
      loading={busy}
      onClick={() => request(body)}
      {...button}
    >
      {children}
    </Button>
  );
}
