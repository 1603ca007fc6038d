import { changeOwnPassword } from '@/lib/accounts/change-password';
import { changePassword } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(changePassword, async ({ actor, body }) => {
  await changeOwnPassword(actor, body.current_password, body.new_password);
  return { success: true, message: 'Password changed. Your other sessions have ended.' };
});
