import type { User } from '@/lib/contract/endpoints/auth';

export const roleLabel = (role: string): string => (role === 'user' ? 'User' : 'Firm Admin');

export const fullName = (user: Pick<User, 'first_name' | 'last_name'>): string =>
  `${user.first_name} ${user.last_name}`.trim();

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export const day = (iso: string): string => DAY.format(new Date(iso));
