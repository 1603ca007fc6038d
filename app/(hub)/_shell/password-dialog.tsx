import { Modal, PasswordInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ActionForm, type Fields } from '@/app/_parts/action-form';
import { chosenPassword, NewPasswordInputs } from '@/app/_parts/credentials';
import { call } from '@/lib/client/call';
import { changePassword } from '@/lib/contract/endpoints/auth';
import { notify } from '../_parts/notify';

export function PasswordDialog({ opened, onClose }: { opened: boolean; onClose: () => void }): ReactNode {
  async function change(field: Fields): Promise<undefined> {
    const body = { current_password: field('current_password'), new_password: chosenPassword(field) };
    const { message } = await call(changePassword, { body });
    notify({ ok: true, text: message });
    onClose();
  }

  return (
    <Modal opened={opened} onClose={onClose} title="Change password" size="sm">
      <ActionForm label="Change password" failure="Failed to change password" action={change}>
        <PasswordInput
          label="Current password"
          name="current_password"
          autoComplete="current-password"
          data-autofocus
        />
        <NewPasswordInputs label="New password" />
      </ActionForm>
    </Modal>
  );
}
