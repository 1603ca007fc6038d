import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuthCard } from '../_parts/auth-card';
import { type QueryProps, queryValue } from '../_parts/query';
import { LoginForm } from './login-form';

export const metadata: Metadata = { title: 'Login' };

export default async function LoginPage(props: QueryProps): Promise<ReactNode> {
  const from = await queryValue(props, 'from');
  return (
    <AuthCard
      title="Login"
      links={{ Register: '/register', 'Forgot password?': '/forgot-password', 'Verify account': '/verify' }}
    >
      <LoginForm from={from} />
    </AuthCard>
  );
}
