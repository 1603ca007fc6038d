import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuthCard } from '../_parts/auth-card';
import { ForgotForm } from './forgot-form';

export const metadata: Metadata = { title: 'Forgot password' };

export default function ForgotPasswordPage(): ReactNode {
  return (
    <AuthCard
      title="Forgot password"
      lead="We will mail you a link to choose a new one."
      links={{ 'Back to login': '/login' }}
      sendsMail
    >
      <ForgotForm />
    </AuthCard>
  );
}
