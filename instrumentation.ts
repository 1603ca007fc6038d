/** Next calls this once for each server that starts, before the first request. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const [{ startUp }, { fail }] = await Promise.all([import('@/lib/wiring/start-up'), import('@/lib/wiring/fail')]);
    await startUp().catch(fail);
  }
}
