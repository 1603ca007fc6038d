import { Button, Paper, Text, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call, download } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { getChaseSheet, type OwedBy, previewChase, sendChase } from '@/lib/contract/endpoints/chasing';
import { FormDialog } from '../_parts/form-dialog';
import { Note, NoteButton } from '../_parts/note';
import { notify } from '../_parts/notify';
import { Answered, Failure } from '../_parts/states';
import { useAction } from '../_parts/use-action';
import { inCell } from '../_parts/wording';

const TYPING_PAUSE_MS = 300;

export function ChaseDialog({
  onAddContact,
  onClose,
  ...owedBy
}: OwedBy & { onAddContact: () => void; onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const [note] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const answer = useAnswer(previewChase, { body: { ...owedBy, note } });
  const sheet = useAction('Failed to make the request sheet');
  const mail = answer.data;
  const canSend = mail?.to.length && note === typed && !answer.isValidating && !answer.error;

  async function send(): Promise<string | undefined> {
    try {
      const { to, refused } = await call(sendChase, { body: { ...owedBy, note, expected: mail?.digest } });
      if (refused.length === 0) return `Sent to ${to.join(', ')}. Upload the answer on the Data Hub.`;
      notify({ ok: false, text: `Sent to ${to.join(', ')}, but the mail server refused ${refused.join(', ')}.` });
      onClose();
    } catch (error) {
      void answer.mutate();
      throw error;
    }
  }

  return (
    <FormDialog
      title={`Chase ${inCell(owedBy.sender)}`}
      action="Send"
      size={680}
      submitsOnEnter={false}
      onSubmit={canSend ? send : null}
      onClose={onClose}
    >
      <Answered answer={answer} failure="Failed to load the preview">
        {({ to, reply_to, subject, text, attachment }) => (
          <>
            {to.length === 0 && (
              <Note severity="warning" action={<NoteButton onClick={onAddContact}>Add a contact</NoteButton>}>
                This sender has no email address yet.
              </Note>
            )}
            <Paper component="section" aria-label="The mail" withBorder p="sm">
              <Text size="xs" c="dimmed">
                To: {to.join(', ') || 'nobody yet'} · Replies to: {reply_to}
              </Text>
              <Text size="sm" fw={600} my={6}>
                {subject}
              </Text>
              <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
                {text}
              </Text>
              <Button
                mt="sm"
                size="xs"
                variant="default"
                leftSection={<IconFileSpreadsheet size={14} aria-hidden />}
                loading={sheet.busy}
                onClick={() => sheet.run(() => download(getChaseSheet, { body: owedBy }))}
              >
                {attachment}
              </Button>
            </Paper>
          </>
        )}
      </Answered>
      <Failure message={sheet.error} />
      <Textarea
        label="Your note"
        placeholder="Optional"
        rows={2}
        maxLength={2000}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </FormDialog>
  );
}
