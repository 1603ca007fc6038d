import { Autocomplete, SimpleGrid, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { nameSender } from '@/lib/contract/endpoints/imports';
import type { SenderRecord } from '@/lib/contract/endpoints/senders';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { FormDialog } from '../_parts/form-dialog';
import { Panel } from '../_parts/panel';
import { useSenders } from '../_parts/use-senders';
import { counted, moment } from '../_parts/wording';

export function Senders({ rows }: { rows: SenderRecord[] }): ReactElement {
  return (
    <Panel title="Senders">
      <SimpleGrid cols={{ base: 1, sm: 2, md: 3, lg: 4 }} verticalSpacing="sm">
        {rows.map(({ sender, last_delivered_at, imports }) => (
          <div key={sender}>
            <Text size="sm" fw={500} truncate title={sender}>
              {sender}
            </Text>
            <Text size="xs" c="dimmed">
              Last delivered {last_delivered_at && moment(last_delivered_at)} · {counted(imports, 'file')}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Panel>
  );
}

interface SenderDialogProps {
  row: ImportSummary;
  onClose: () => void;
}

export function SenderDialog({ row, onClose }: SenderDialogProps): ReactElement {
  const known = useSenders().data?.rows ?? [];
  const [text, setText] = useState(row.sender ?? '');
  async function save(): Promise<string> {
    const { sender } = await call(nameSender, { params: { id: row.id }, body: { sender: text } });
    return sender ? 'The sender was saved.' : 'This file now has no sender.';
  }
  return (
    <FormDialog title="Who sent this file?" action="Save" onSubmit={save} onClose={onClose}>
      <Autocomplete
        data-autofocus
        label="Sender"
        description={row.filename}
        placeholder="An administrator, a vendor or a team"
        maxLength={200}
        openOnFocus={false}
        data={known.map(({ sender }) => sender)}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
