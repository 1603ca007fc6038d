import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuthCard } from '../_parts/auth-card';
import { RegisterForm } from './register-form';

export const metadata: Metadata = { title: 'Register' };

export default function RegisterPage(): ReactNode {
  return (
    <AuthCard
      title="Register"
      lead="This sets up a new firm with you as its admin. To join an existing firm, ask its admin for an invitation."
      links={{ 'Back to login': '/login' }}
      sendsMail
    >
      <RegisterForm />
    </AuthCard>
  );
}
