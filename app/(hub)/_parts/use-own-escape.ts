import { useWindowEvent } from '@mantine/hooks';
import { type RefObject, useRef } from 'react';

/**
 * Mantine closes every open modal on Escape. One that sets `closeOnEscape={false}` and takes this ref stays open when
 * the key was meant for a dialog or list above it.
 */
export function useOwnEscape(onClose: () => void): RefObject<HTMLDivElement | null> {
  const content = useRef<HTMLDivElement>(null);
  useWindowEvent(
    'keydown',
    ({ key, target }) => {
      if (key !== 'Escape' || !content.current || !(target instanceof HTMLElement)) return;
      const isTopmost = document.querySelectorAll('[role="dialog"]').length === 1;
      const isOwn = target === document.body || content.current.contains(target);
      if (isTopmost && isOwn && !target.dataset.mantineStopPropagation) onClose();
    },
    { capture: true },
  );
  return content;
}
