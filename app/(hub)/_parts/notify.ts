import { notifications } from '@mantine/notifications';
import type { Outcome } from '@/app/_parts/outcome';

/** Shows a notification in place of the previous one. A failure stays until it is dismissed. */
export function notify({ ok, text }: Outcome, title?: string): void {
  notifications.clean();
  notifications.show({ color: ok ? 'green' : 'red', title, message: text, autoClose: ok ? undefined : false });
}
