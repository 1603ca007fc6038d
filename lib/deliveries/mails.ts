import { lifetimeText } from '@/lib/accounts/lifetimes';
import { MailNotSent, sendMail } from '@/lib/accounts/mail/send';
import { mail, oneLine, page } from '@/lib/accounts/mail/texts';
import type { Mail } from '@/lib/accounts/mail/types';
import type { DeliveryRow } from './stored';

/** The text must be the same for each try: a mail service refuses another mail under the same idempotency key. */
export const linkMail = (
  to: string,
  token: string,
  firm: string,
  { files, corrects, reason, changesOnly }: DeliveryRow,
): Mail =>
  mail(
    to,
    `${corrects ? 'Corrected fund data' : 'Fund data'} from ${oneLine(firm)}`,
    `Open this link to download the files. It works for ${lifetimeText('download')}.`,
    page('/download', token),
    `The firm "${firm}" has sent you:\n${files.map(({ name }) => name).join('\n')}`,
    ...(corrects ? ['This corrects an earlier delivery.'] : []),
    ...(changesOnly
      ? ['It holds only the share classes that were added or changed. Keep your data for the others.']
      : []),
    ...(reason ? [`Reason: ${reason}`] : []),
  );

export const returnedMail = ({ id, author, recipientName }: DeliveryRow, who: string, comment: string): Mail =>
  mail(
    author,
    'Your draft was sent back',
    page(`/deliveries/${id}`),
    `${who} sent back your draft for "${recipientName}":`,
    comment,
  );

export const failedMail = (to: string, { id, recipientName, lastError }: DeliveryRow): Mail =>
  mail(
    to,
    'A delivery could not be sent',
    page(`/deliveries/${id}`),
    `The delivery to "${recipientName}" was not sent. ${lastError ?? ''}`,
    'Its files are kept. You can try again on that page.',
  );

export const scheduleMail = (to: string, due: { name: string; scheduleFault: string | null }[]): Mail =>
  mail(
    to,
    due.some(({ scheduleFault }) => scheduleFault)
      ? 'Scheduled deliveries need attention'
      : 'Drafts are waiting for approval',
    page('/deliveries'),
    due.map(({ name, scheduleFault }) => `${name}: ${scheduleFault ?? 'A draft is waiting.'}`).join('\n'),
    'Nothing is sent until someone approves it.',
  );

/** A notice to one of the firm's users. The pages say the same, so its failure is only logged. */
export async function tell(notice: Mail, key?: string): Promise<void> {
  try {
    await sendMail(notice, key);
  } catch (error) {
    if (!(error instanceof MailNotSent)) throw error;
  }
}
