import { stayAwakeUntilIdle } from '@/lib/accounts/stay-awake';
import { HubError } from '@/lib/contract/error';

/** Checks a mailed link as its page is rendered. If the check itself fails, the form is shown, and will name the cause. */
export async function checkLink<Found>(
  token: string | undefined,
  check: (token: string) => Promise<Found>,
): Promise<{ found?: Found; refusal?: string }> {
  stayAwakeUntilIdle();
  try {
    return token ? { found: await check(token) } : {};
  } catch (error) {
    return error instanceof HubError ? { refusal: error.message } : {};
  }
}
