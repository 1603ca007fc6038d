/** Everything that the activity log records, with its wording on screen. */
export const ACTIVITY_LABELS = {
  'firm.create': 'Created the firm',
  login: 'Signed in',
  'password.change': 'Changed password',
  'password.reset': 'Reset password',
  'invitation.send': 'Invited a colleague',
  'invitation.revoke': 'Revoked an invitation',
  'invitation.accept': 'Accepted an invitation',
  'user.role': 'Changed a role',
  'user.deactivate': 'Deactivated a user',
  'user.reactivate': 'Reactivated a user',
  'key.create': 'Created an API key',
  'key.revoke': 'Revoked an API key',
  import: 'Imported a file',
  'import.rerun': 'Ran an import again',
  'import.undo': 'Undid an import',
  'import.erase': 'Erased an import',
  edit: 'Edited data',
  export: 'Exported data',
  'fund.close': 'Closed a share class',
  'fund.remove': 'Removed a share class',
  'mapping.forget': 'Forgot a mapping',
} as const;

export type ActivityAction = keyof typeof ACTIVITY_LABELS;
