export type RefusalCause =
  | 'empty'
  | 'no_rows'
  | 'no_isin_column'
  | 'damaged'
  | 'password'
  | 'unsupported'
  | 'no_text'
  | 'other_template'
  | 'over_limit';

/** A file that cannot be taken, or written. The message is for the user: it names the cause and what to do. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalCause,
    message: string,
  ) {
    super(message);
    this.name = 'Refusal';
  }
}

export const damaged = (sign: string): Refusal =>
  new Refusal(
    'damaged',
    `The file is damaged or incomplete: ${sign}. Save or download it again, then upload that copy.`,
  );

export const passwordProtected = (): Refusal =>
  new Refusal('password', 'The file is password-protected. Save a copy without the password and upload that.');

export const notASpreadsheet = (what: string, advice = 'Upload a CSV, XLSX, XLS or PDF file.'): Refusal =>
  new Refusal('unsupported', `The file is ${what}, not a spreadsheet. ${advice}`);
