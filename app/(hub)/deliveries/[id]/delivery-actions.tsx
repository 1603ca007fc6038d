import { Button, Text, Textarea } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';
import {
  approveDelivery,
  deleteDelivery,
  draftDelivery,
  returnDelivery,
  sendDelivery,
} from '@/lib/contract/endpoints/deliveries';
import type { Delivery } from '@/lib/contract/schemas/delivery';
import { CorrectionDialog } from '../../_parts/deliveries/correction-dialog';
import { deliveryAddress } from '../../_parts/deliveries/delivery-parts';
import { FormDialog } from '../../_parts/form-dialog';
import { Note } from '../../_parts/note';
import { counted } from '../../_parts/wording';

interface DialogProps {
  delivery: Delivery;
  onClose: () => void;
}

const warningsOf = ({ warnings }: Delivery): ReactElement[] =>
  warnings.map((warning) => (
    <Note key={warning} severity="warning">
      {warning}
    </Note>
  ));

function ApproveDialog({ delivery, onClose }: DialogProps): ReactElement {
  const { id, files, destination, warnings, left_out_count } = delivery;
  async function approve(): Promise<string> {
    try {
      await call(approveDelivery, { params: { id }, body: { expected_warnings: warnings } });
      return 'The delivery is approved.';
    } catch (error) {
      await refreshAnswers();
      throw error;
    }
  }
  return (
    <FormDialog
      title="Approve and send?"
      action={warnings.length > 0 ? 'Send it all the same' : 'Approve and send'}
      onSubmit={approve}
      onClose={onClose}
    >
      <Text size="sm">
        {counted(files.length, 'file')} will go to <b>{destination}</b>, and stay in the archive for good.
      </Text>
      {left_out_count > 0 && <Note severity="info">{counted(left_out_count, 'ISIN is', 'ISINs are')} left out.</Note>}
      {warningsOf(delivery)}
    </FormDialog>
  );
}

function ReturnDialog({ delivery: { id }, onClose }: DialogProps): ReactElement {
  const [comment, setComment] = useState('');
  const sendBack = (): Promise<string> =>
    call(returnDelivery, { params: { id }, body: { comment } }).then(() => 'The draft was sent back.');
  return (
    <FormDialog
      title="Send this draft back"
      action="Send back"
      disabled={!comment.trim()}
      onSubmit={sendBack}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        label="What is wrong?"
        rows={3}
        maxLength={2000}
        value={comment}
        onChange={({ target }) => setComment(target.value)}
      />
    </FormDialog>
  );
}

function RedraftDialog({ delivery, onClose }: DialogProps): ReactElement {
  const { id, recipient_id, status, corrects, reason, changes_only } = delivery;
  const router = useRouter();
  async function redraft(): Promise<string> {
    const made = await call(draftDelivery, {
      params: { id: recipient_id ?? '' },
      body: { corrects, reason, changes_only },
    });
    await call(deleteDelivery, { params: { id } });
    router.replace(deliveryAddress(made.id));
    return 'The new draft has the present data.';
  }
  return (
    <FormDialog title="Draft again?" action="Draft again" onSubmit={redraft} onClose={onClose}>
      <Text size="sm">
        A draft of the present data takes the place of this one, and you are its author.
        {status === 'returned' && ' The comment stays in the activity log.'}
      </Text>
    </FormDialog>
  );
}

function DeleteDialog({ delivery: { id }, onClose }: DialogProps): ReactElement {
  const router = useRouter();
  async function remove(): Promise<string> {
    await call(deleteDelivery, { params: { id } });
    router.replace('/deliveries');
    return 'The draft was deleted.';
  }
  return (
    <FormDialog title="Delete this draft?" action="Delete" destructive onSubmit={remove} onClose={onClose}>
      <Text size="sm">Its files are deleted. Your fund data stays as it is.</Text>
    </FormDialog>
  );
}

function SendDialog({ delivery, again, onClose }: DialogProps & { again: boolean }): ReactElement {
  const send = (): Promise<string> =>
    call(sendDelivery, { params: { id: delivery.id }, body: { again } }).then(() => 'The delivery is being sent.');
  return (
    <FormDialog
      title={again ? 'Send again?' : 'Retry?'}
      action={again ? 'Send again' : 'Retry'}
      onSubmit={send}
      onClose={onClose}
    >
      <Text size="sm">
        The same files go to <b>{delivery.destination}</b>.{' '}
        {again ? 'Any links that were mailed before stop working.' : 'What is known to have arrived is skipped.'}
      </Text>
      {warningsOf(delivery)}
    </FormDialog>
  );
}

type Action = 'delete' | 'redraft' | 'return' | 'approve' | 'correct' | 'again' | 'retry';

export function DeliveryActions({ delivery }: { delivery: Delivery }): ReactElement {
  const { status, approved_at, recipient_id, approval_refusal, last_error } = delivery;
  const [open, setOpen] = useState<Action | null>(null);
  const dialog = { delivery, onClose: (): void => setOpen(null) };
  const button = (action: Action, label: string, isMain = false): ReactElement => (
    <Button variant={isMain ? 'filled' : 'default'} onClick={() => setOpen(action)}>
      {label}
    </Button>
  );
  const isDeliverable = approved_at !== null && recipient_id !== null;
  return (
    <>
      {!approved_at && button('delete', 'Delete')}
      {!approved_at && button('redraft', 'Draft again', status === 'returned')}
      {status === 'draft' && button('return', 'Send back')}
      {status === 'draft' && !approval_refusal && button('approve', 'Approve', true)}
      {isDeliverable && button('correct', 'Correct')}
      {isDeliverable && status !== 'sending' && button('again', 'Send again')}
      {isDeliverable && (status === 'failed' || last_error) && button('retry', 'Retry', true)}
      {open === 'delete' && <DeleteDialog {...dialog} />}
      {open === 'redraft' && <RedraftDialog {...dialog} />}
      {open === 'return' && <ReturnDialog {...dialog} />}
      {open === 'approve' && <ApproveDialog {...dialog} />}
      {open === 'correct' && <CorrectionDialog of={[delivery]} onClose={dialog.onClose} />}
      {(open === 'again' || open === 'retry') && <SendDialog {...dialog} again={open === 'again'} />}
    </>
  );
}
