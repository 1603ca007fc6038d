import { lifetimeText } from '@/lib/accounts/lifetimes';
import type { Settings } from '@/lib/runtime/settings';

export interface PolicySection {
  title: string;
  text: string;
  points?: string[];
}

function controller({ name, address, email }: Settings['operator']): string {
  const who = name
    ? [name, address].filter(Boolean).join(', ')
    : 'the organisation that runs this installation of Data Hub';
  const contact = email
    ? `Write to ${email} about anything on this page.`
    : 'Your firm admin can tell you how to reach it.';
  return `Your account data is controlled by ${who} ("the operator"). ${contact} Your firm decides what it uploads, and the operator processes those files on its behalf.`;
}

function transfers({ mail, model }: Settings): string[] {
  const provider = model?.baseUrl
    ? 'a language model chosen by the operator'
    : 'a language model run by OpenAI, in the United States';
  const carrier = mail?.kind === 'Resend' ? 'Resend, in the United States' : 'a mail server chosen by the operator';
  return [
    mail
      ? `Emails are delivered by ${carrier}. It receives the recipient's address and the message, which may name a firm and the colleague who invites.`
      : 'No mail service is connected. Emails are printed and saved on the server, where the operator can read them.',
    model
      ? `To suggest mappings, column headers and at most five short sample values a column may be sent to ${provider}. At the enhancement level "aggressive", so may values that a field's list does not know. At "minimal", an upload sends nothing. Whole files are never sent.`
      : 'No language model is connected, so nothing from your files is sent to one. If the operator connects one, it sees column headers and at most five short sample values a column, and this page will say so.',
  ];
}

/** Worded from the settings in force, so that it describes this installation. */
export const policySections = (settings: Settings): PolicySection[] => [
  { title: 'Controller', text: controller(settings.operator) },
  {
    title: 'Data processed',
    text: 'Data Hub stores the following, and uses no analytics, advertising or tracking.',
    points: [
      'Your account: name, email address, firm, role, and a hash of your password. With a second factor, also its encrypted key and hashes of your recovery codes.',
      'Invitations: the address, name and role that an admin entered.',
      'Every file that your firm uploads, whole, and the fund data read from it. Files may name people, such as fund managers.',
      'Each contribution to a fund record: who uploaded or edited a value, and when.',
      'An activity log, shown to the admins of your firm: sign-ins, password changes, invitations, role changes, API keys, imports, edits, exports and deliveries.',
      "Your firm's recipients with their addresses, the files delivered to them, and when each link was used. An approved delivery is kept until the firm is erased.",
      'Counters against abuse. They hold a keyed hash of your network address or email address, not the address itself.',
      "In your browser: the session token, in a cookie and in local storage; a cookie that keeps other people's failed logins from locking you out; a cookie that shows that you registered there; the page that you asked for before logging in; and your display preferences.",
    ],
  },
  {
    title: 'Purposes',
    text: "The data is used to run your account and to map, check and export your firm's fund data (performance of a contract), and to keep the service secure and show where each value came from (legitimate interests). It is not sold or used for marketing.",
  },
  {
    title: 'Retention',
    text: 'Expired sessions, links, registrations and counters are deleted the next time that anyone logs in or registers.',
    points: [
      `A session lasts ${lifetimeText('session')}, and the cookie against lock-outs ${lifetimeText('knownBrowser')}.`,
      `A registration that is not verified lasts ${lifetimeText('registration')}, a verification link ${lifetimeText('verify')} and a reset link ${lifetimeText('reset')}.`,
      `An invitation can be used for ${lifetimeText('invitation')}, and is listed until it is accepted or revoked.`,
      'An uploaded file is kept until your firm erases its import.',
      "Accounts, including deactivated ones, fund data and the activity log are kept until the operator erases the firm. The operator's backups may hold them for longer.",
    ],
  },
  {
    title: 'Transfers',
    text: "Your data is kept in the operator's database and is never shown to another firm. Beyond the operator's hosting:",
    points: transfers(settings),
  },
  {
    title: 'Your rights',
    text: 'You may ask the operator for access to your personal data, for its correction, erasure or restriction, or for a portable copy, and you may object to its processing. You may also complain to your data protection authority. Your firm can export its fund data at any time.',
  },
  {
    title: 'Security',
    text: "Passwords are hashed with Argon2id. Mailed links and API keys are stored only as hashes. Each firm's data is separated both in the application and by the database's row-level security. Logging out, resetting a password or being deactivated ends access at once.",
  },
];
