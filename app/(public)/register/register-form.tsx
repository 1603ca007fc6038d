'use client';

import { SimpleGrid, TextInput } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { ActionForm, type Fields } from '@/app/_parts/action-form';
import { chosenPassword, EmailInput, NewPasswordInputs, typedEmail } from '@/app/_parts/credentials';
import { call } from '@/lib/client/call';
import { register } from '@/lib/contract/endpoints/auth';
import { handOverAddress } from '../_parts/unverified-address';

const REQUIRED = { required: true, withAsterisk: false };

export function RegisterForm(): ReactNode {
  const router = useRouter();

  async function send(field: Fields): Promise<undefined> {
    const body = {
      first_name: field('first_name'),
      last_name: field('last_name'),
      company: field('company'),
      password: chosenPassword(field),
      email: typedEmail(field),
    };
    await call(register, { body });
    handOverAddress({ email: body.email, isMailed: true });
    router.push('/verify');
  }

  return (
    <ActionForm label="Register" failure="Registration failed" action={send} afterwards="lock">
      <SimpleGrid cols={2} spacing="sm">
        <TextInput label="First name" name="first_name" autoComplete="given-name" autoFocus {...REQUIRED} />
        <TextInput label="Last name" name="last_name" autoComplete="family-name" {...REQUIRED} />
      </SimpleGrid>
      <TextInput label="Company" name="company" autoComplete="organization" {...REQUIRED} />
      <EmailInput />
      <NewPasswordInputs label="Password" />
    </ActionForm>
  );
}
