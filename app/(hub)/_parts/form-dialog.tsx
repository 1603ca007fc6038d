'use client';

import { Button, Modal, Stack } from '@mantine/core';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { DialogFooter } from '../_audit/dialog-footer';
import { notify } from './notify';
import { useChange } from './use-action';

/** The element that gets the focus back. For a menu item, which is gone by then, that is the menu's button. */
function focusedControl(): Element | null {
  const menuButton = document.activeElement?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return menuButton ? document.getElementById(menuButton) : document.activeElement;
}

/** Returns the focus on unmount. Mantine does so only for a dialog that stays mounted. */
export function useReturnFocus(): void {
  const [opener] = useState(focusedControl);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}

interface FormDialogProps {
  title: string;
  /** The label of the primary button. */
  action: string;
  /** Makes the change, and returns what to tell the user, or nothing to stay open. Null while there is none to make. */
  onSubmit: (() => Promise<string | undefined>) | null;
  onClose: () => void;
  destructive?: boolean;
  disabled?: boolean;
  size?: number;
  /** Stays in view beside the buttons. */
  status?: ReactNode;
  /** False for a long form, where Enter in a field is more likely a slip. */
  submitsOnEnter?: boolean;
  /** False once closing would lose much typing. */
  closeOnEscape?: boolean;
  children: ReactNode;
}

/** Asks before one change to the firm's data. It is open while it is mounted. */
export function FormDialog(props: FormDialogProps): ReactElement {
  const {
    title,
    action,
    onSubmit,
    onClose,
    destructive,
    disabled,
    size = 480,
    status,
    submitsOnEnter = true,
    closeOnEscape = true,
    children,
  } = props;
  const { busy, error, run } = useChange('The change was not saved. Please try again.');
  useReturnFocus();

  async function submit(): Promise<void> {
    const text = await onSubmit?.();
    if (text === undefined) return;
    notify({ ok: true, text });
    onClose();
  }

  return (
    <Modal opened onClose={onClose} title={title} size={size} closeOnClickOutside={false} closeOnEscape={closeOnEscape}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (submitsOnEnter) run(submit);
        }}
      >
        <Stack gap="sm" fz="sm" style={{ overflowWrap: 'anywhere' }}>
          {children}
          <DialogFooter status={status} error={error} onCancel={onClose}>
            <Button
              type={submitsOnEnter ? 'submit' : 'button'}
              onClick={submitsOnEnter ? undefined : () => run(submit)}
              color={destructive ? 'red' : undefined}
              loading={busy}
              disabled={disabled || !onSubmit}
            >
              {action}
            </Button>
          </DialogFooter>
        </Stack>
      </form>
    </Modal>
  );
}
