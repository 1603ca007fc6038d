const KEY = 'unverified-address';

interface UnverifiedAddress {
  email: string;
  isMailed: boolean;
}

/** Carries an address to the verify page without putting it in the URL, and so in logs and history. */
export const handOverAddress = (address: UnverifiedAddress): void =>
  sessionStorage.setItem(KEY, JSON.stringify(address));

export function takeAddress(): UnverifiedAddress | null {
  const stored = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return stored ? JSON.parse(stored) : null;
}
