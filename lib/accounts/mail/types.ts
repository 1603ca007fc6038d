/** Plain text only, so a name can never become markup. Resend and nodemailer both take these properties as they are. */
export interface Mail {
  to: string;
  cc?: string[];
  replyTo?: string;
  subject: string;
  text: string;
  attachments?: { filename: string; content: string; encoding: 'base64' }[];
}

export const SEND_TIMEOUT_MS = 15_000;

/**
 * `refused`: trying again will not help, as with a wrong key or address. `not_taken`: it may help.
 * `unconfirmed`: the service gave no answer, so the mail may have gone out all the same.
 */
export type MailFate = 'refused' | 'not_taken' | 'unconfirmed';

/** Why a mail service did not take a mail. The message is for the log, and never quotes the recipient. */
export class ServiceFailure extends Error {
  override name = 'ServiceFailure';

  constructor(
    message: string,
    readonly fate: MailFate,
  ) {
    super(message);
  }
}
