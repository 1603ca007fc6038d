import type { Owed } from '@/db/schema/universe';
import type { Person } from '@/lib/accounts/authorize';
import { oneLine } from '@/lib/accounts/mail/texts';
import { TRAITS } from '@/lib/standards/registry';
import type { StandardId } from '@/lib/standards/types';

/** What one sender owes in one standard. */
export interface Debt {
  standard: StandardId;
  staleBefore: string;
  isins: { isin: string; owed: Owed }[];
}

const ISINS_NAMED = 10;

/** The words of a chase. They name the firm, its user and this sender's ISINs, and nobody else. */
export function chaseText(
  { firmName, firstName, lastName, email }: Pick<Person, 'firmName' | 'firstName' | 'lastName' | 'email'>,
  { standard, staleBefore, isins }: Debt,
  note?: string,
): { subject: string; text: string } {
  const { recordName } = TRAITS[standard];
  const [firm, user] = [oneLine(firmName), oneLine(`${firstName} ${lastName}`)];
  const count = `${isins.length} ${isins.length === 1 ? 'ISIN' : 'ISINs'}`;
  const part = (title: string, ...states: Owed[]): string => {
    const own = isins.flatMap(({ isin, owed }) => (states.includes(owed) ? isin : []));
    const more = own.length > ISINS_NAMED ? ` and ${own.length - ISINS_NAMED} more` : '';
    return own.length > 0 ? `${title}: ${own.slice(0, ISINS_NAMED).join(', ')}${more}` : '';
  };
  const paragraphs = [
    'Hello,',
    `${firm} distributes your funds, and needs current ${recordName} values for ${count}.`,
    part('Not received', 'absent'),
    part('Incomplete or faulty', 'faulty', 'faulty_and_stale'),
    part(`Dated before ${staleBefore}`, 'stale', 'faulty_and_stale'),
    'Please fill in the attached sheet and return it, or reply with your current file.',
    note,
    `Kind regards\n${user}\n${firm}`,
    `Sent through Data Hub by ${email}, who receives your reply.`,
  ];
  return { subject: `${firm} asks for ${recordName} values: ${count}`, text: paragraphs.filter(Boolean).join('\n\n') };
}
