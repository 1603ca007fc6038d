/** Why a delivery did not get through, in words for the firm's users. */
export class SendFailure extends Error {
  override name = 'SendFailure';

  constructor(
    message: string,
    /** Trying again will not help until someone has changed something. */
    readonly isPermanent: boolean,
  ) {
    super(message);
  }
}
