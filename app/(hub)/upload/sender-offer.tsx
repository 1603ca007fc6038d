import type { ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { nameSender } from '@/lib/contract/endpoints/imports';
import { suggestSender } from '@/lib/contract/endpoints/senders';
import { Note, NoteButton } from '../_parts/note';
import { notify } from '../_parts/notify';
import { Failure } from '../_parts/states';
import { useChange } from '../_parts/use-action';
import { useSenders } from '../_parts/use-senders';

const REASONS = { layout: 'who has sent these columns before', universe: 'who owes these ISINs' };

/** Offers the likely sender for a file that was uploaded without one. */
export function SenderOffer({ id }: { id: string }): ReactNode {
  const hasSenders = Boolean(useSenders().data?.total);
  const suggestion = useAnswer(suggestSender, hasSenders ? { params: { id } } : null).data?.suggestion;
  const { busy, error, run } = useChange('Failed to save the sender');
  if (!suggestion) return null;
  const { sender, by } = suggestion;
  async function accept(): Promise<void> {
    await call(nameSender, { params: { id }, body: { sender } });
    notify({ ok: true, text: 'The sender was saved.' });
  }
  return (
    <>
      <Note
        severity="info"
        action={
          <NoteButton loading={busy} onClick={() => run(accept)}>
            Set as sender
          </NoteButton>
        }
      >
        This looks like a file from <b>{sender}</b>, {REASONS[by]}.
      </Note>
      <Failure message={error} />
    </>
  );
}
