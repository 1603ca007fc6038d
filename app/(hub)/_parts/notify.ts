import { notifications } from '@mantine/notifications';
import type { Outcome } from '@/app/_parts/outcome';

/** Tells of an outcome that has no place of its own on the page. It replaces the last, and a failure stays until dismissed. */
export function notify({ ok, text }: Outcome, title?: string): void {
  notifications.clean();
  notifications.show({ color: ok ? 'green' : 'red', title, message: text, autoClose: ok ? undefined : false });
}
