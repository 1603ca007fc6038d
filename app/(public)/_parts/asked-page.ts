import { lifetimeSeconds } from '@/lib/accounts/lifetimes';

const KEY = 'asked-page';

/** Keeps the page that was asked for through registering, verifying or resetting, whose mailed links open a new tab. */
export const rememberAskedPage = (page: string): void =>
  localStorage.setItem(KEY, JSON.stringify({ page, until: Date.now() + lifetimeSeconds('verify') * 1000 }));

export function takeAskedPage(): string | undefined {
  const stored: { page: string; until: number } | null = JSON.parse(localStorage.getItem(KEY) ?? 'null');
  localStorage.removeItem(KEY);
  return stored && stored.until > Date.now() ? stored.page : undefined;
}
