/** Next calls this once for each server that starts, before the first request. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const [{ startUp }, { fail }] = await Promise.all([import('@/lib/runtime/start-up'), import('@/lib/runtime/fail')]);
    await startUp().catch(fail);
  }
}
