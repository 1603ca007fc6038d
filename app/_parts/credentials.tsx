import { PasswordInput, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { emailAddress, newPassword } from '@/lib/contract/endpoints/auth';
import { type Fields, InputError } from './action-form';

export function EmailInput(props: TextInputProps): ReactNode {
  return (
    <TextInput
      label="Email"
      name="email"
      type="email"
      autoComplete="username"
      required
      withAsterisk={false}
      {...props}
    />
  );
}

/** The address in an `EmailInput`, trimmed and in lower case. */
export function typedEmail(field: Fields): string {
  const { data, error } = emailAddress.safeParse(field('email'));
  if (error) throw new InputError(error.issues[0]?.message);
  return data;
}

export function CurrentPasswordInput({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <PasswordInput
      label="Password"
      name="password"
      autoComplete="current-password"
      required
      withAsterisk={false}
      autoFocus={autoFocus}
    />
  );
}

/** For the code of a second factor. */
export function CodeInput(props: TextInputProps): ReactNode {
  return (
    <TextInput name="code" autoComplete="one-time-code" spellCheck={false} required withAsterisk={false} {...props} />
  );
}

export function NewPasswordInputs({ label }: { label: 'Password' | 'New password' }): ReactNode {
  const common = { autoComplete: 'new-password', required: true, withAsterisk: false };
  return (
    <>
      <PasswordInput label={label} name="password" placeholder="8 characters or more" {...common} />
      <PasswordInput label={`Confirm ${label.toLowerCase()}`} name="confirm_password" {...common} />
    </>
  );
}

/** The password in `NewPasswordInputs`. `refusal` replaces the usual texts. */
export function chosenPassword(field: Fields, refusal?: string): string {
  if (field('password') !== field('confirm_password')) throw new InputError(refusal ?? 'Passwords do not match');
  const { data, error } = newPassword.safeParse(field('password'));
  if (error) throw new InputError(refusal ?? error.issues[0]?.message);
  return data;
}
