import { ActionIcon, Button, Menu, Text, TextInput } from '@mantine/core';
import { IconCopy, IconDots, IconDownload, IconLock, IconLockOpen, IconTrash } from '@tabler/icons-react';
import { useRouter } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { closeFund, type Fund, removeFund } from '@/lib/contract/endpoints/funds';
import { CLOSURE_EFFECTS, type StandardId } from '@/lib/standards/registry';
import { isDate } from '../../_parts/change-choice';
import { HeldByDeliveries } from '../../_parts/deliveries/held-by-deliveries';
import { ExportDialog } from '../../_parts/export-dialog';
import { FormDialog } from '../../_parts/form-dialog';
import { showClash } from '../../_parts/use-action';
import { AddLikeDialog } from './range-dialogs';

interface DialogProps {
  fund: Fund;
  onClose: () => void;
}

async function setClosure({ isin, closed_from: expected }: Fund, closed_from: string | null): Promise<string> {
  await call(closeFund, { params: { isin }, body: { closed_from, expected } }).catch(showClash);
  return closed_from ? `${isin} is closed from ${closed_from}.` : `${isin} is open again.`;
}

function CloseDialog({ fund, onClose }: DialogProps): ReactElement {
  const [date, setDate] = useState(fund.closed_from ?? '');
  return (
    <FormDialog
      title="Close this share class"
      action="Mark as closed"
      disabled={!isDate(date)}
      onSubmit={() => setClosure(fund, date)}
      onClose={onClose}
    >
      <Text size="sm">{CLOSURE_EFFECTS} Its data stays, and it can be reopened.</Text>
      <TextInput
        data-autofocus
        label="Closed from"
        description="YYYY-MM-DD"
        autoComplete="off"
        error={date.length >= 'YYYY-MM-DD'.length && !isDate(date) && 'This is not a date in the form YYYY-MM-DD.'}
        value={date}
        onChange={(event) => setDate(event.currentTarget.value.trim())}
      />
    </FormDialog>
  );
}

function ReopenDialog({ fund, onClose }: DialogProps): ReactElement {
  return (
    <FormDialog
      title="Reopen this share class?"
      action="Reopen"
      onSubmit={() => setClosure(fund, null)}
      onClose={onClose}
    >
      <Text size="sm">It is exported in full again.</Text>
    </FormDialog>
  );
}

function RemoveDialog({ fund: { isin }, onClose }: DialogProps): ReactElement {
  const router = useRouter();
  async function remove(): Promise<string> {
    await call(removeFund, { params: { isin } });
    router.replace('/funds');
    return `${isin} was removed.`;
  }
  return (
    <FormDialog title={`Remove ${isin}?`} action="Remove" destructive onSubmit={remove} onClose={onClose}>
      <Text size="sm">
        Its records in all standards are deleted, with every edit and their history. This cannot be undone, and only a
        new upload brings the ISIN back.
      </Text>
      <Text size="sm">If the share class has been liquidated or merged, mark it as closed instead.</Text>
      <HeldByDeliveries isin={isin} />
    </FormDialog>
  );
}

export function FundActions({ fund, standard }: { fund: Fund; standard: StandardId }): ReactElement {
  const [open, setOpen] = useState<'export' | 'like' | 'close' | 'reopen' | 'remove' | null>(null);
  const dialog = { fund, onClose: (): void => setOpen(null) };
  return (
    <>
      <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} onClick={() => setOpen('export')}>
        Export
      </Button>
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <ActionIcon size={36} variant="default" aria-label="More actions">
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconCopy size={16} />} onClick={() => setOpen('like')}>
            Add a share class like this one
          </Menu.Item>
          <Menu.Item leftSection={<IconLock size={16} />} onClick={() => setOpen('close')}>
            {fund.closed_from ? 'Change the closing date' : 'Mark as closed'}
          </Menu.Item>
          {fund.closed_from && (
            <Menu.Item leftSection={<IconLockOpen size={16} />} onClick={() => setOpen('reopen')}>
              Reopen
            </Menu.Item>
          )}
          <Menu.Item c="red" leftSection={<IconTrash size={16} />} onClick={() => setOpen('remove')}>
            Remove this ISIN
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ExportDialog opened={open === 'export'} isins={[fund.isin]} standard={standard} onClose={dialog.onClose} />
      {open === 'like' && <AddLikeDialog {...dialog} />}
      {open === 'close' && <CloseDialog {...dialog} />}
      {open === 'reopen' && <ReopenDialog {...dialog} />}
      {open === 'remove' && <RemoveDialog {...dialog} />}
    </>
  );
}
