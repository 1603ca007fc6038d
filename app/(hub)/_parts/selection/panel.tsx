import { Button, Group, Stack, Text } from '@mantine/core';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import classes from './selection.module.css';

interface BuilderPanelProps {
  title: string;
  action?: { label: string; disabled?: boolean; loading?: boolean; run: () => void };
  onClose: () => void;
  children: ReactNode;
}

/** Opens in place and is no form of its own, so that the builder can stand inside a dialog's form. */
export function BuilderPanel({ title, action, onClose, children }: BuilderPanelProps): ReactElement {
  const panel = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    (panel.current?.querySelector<HTMLElement>('[data-autofocus]') ?? panel.current)?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, defaultPrevented } = event;
    if (key !== 'Enter' || defaultPrevented || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (action && !action.disabled) action.run();
  }

  return (
    <fieldset ref={panel} tabIndex={-1} aria-label={title} className={classes.panel} onKeyDown={onKeyDown}>
      <Stack gap="xs">
        <Text size="sm" fw={600}>
          {title}
        </Text>
        {children}
        <Group gap={8}>
          {action && (
            <Button size="xs" disabled={action.disabled} loading={action.loading} onClick={action.run}>
              {action.label}
            </Button>
          )}
          <Button size="xs" variant="default" aria-label={`Cancel: ${title}`} onClick={onClose}>
            Cancel
          </Button>
        </Group>
      </Stack>
    </fieldset>
  );
}
