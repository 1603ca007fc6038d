import { Button, Code, Modal, Stack, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { type ConnectionTest, type Recipient, testConnection } from '@/lib/contract/endpoints/recipients';
import { DialogFooter } from '../_audit/dialog-footer';
import { useReturnFocus } from '../_parts/form-dialog';
import { Note } from '../_parts/note';
import { useChange } from '../_parts/use-action';

export function ConnectionDialog({
  recipient: { id, sftp },
  onClose,
}: {
  recipient: Recipient;
  onClose: () => void;
}): ReactElement {
  const { busy, error, run } = useChange('The connection could not be tested. Please try again.');
  const [result, setResult] = useState<ConnectionTest | null>(null);
  const otherKey = result?.connected === false ? result.host_key : undefined;
  const test = async (): Promise<void> =>
    setResult(await call(testConnection, { params: { id }, body: { host_key: otherKey } }));
  const key = result?.host_key ?? sftp?.host_key;
  useReturnFocus();

  return (
    <Modal opened onClose={onClose} title="Test the connection" size={520}>
      <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
        <Text size="sm">
          The hub logs in to <b>{sftp?.host}</b> as {sftp?.username} and looks for the folder. It pins the server's host
          key, and from then on sends only to a server with that key.
        </Text>
        <div role="status">
          {result?.connected && (
            <Note severity="info">
              Connected, and this key is pinned. Compare it with the one that the recipient gave you.
            </Note>
          )}
          {otherKey && (
            <Note severity="error">
              The server shows another key than the pinned one, so the hub did not log in. Pin it only once the
              recipient has confirmed it.
            </Note>
          )}
        </div>
        {key && <Code>{key}</Code>}
        <DialogFooter error={error} onCancel={result?.connected ? undefined : onClose}>
          <Button
            color={otherKey ? 'red' : undefined}
            loading={busy}
            onClick={result?.connected ? onClose : () => run(test)}
          >
            {result?.connected ? 'Done' : otherKey ? 'Pin the new key' : 'Connect'}
          </Button>
        </DialogFooter>
      </Stack>
    </Modal>
  );
}
