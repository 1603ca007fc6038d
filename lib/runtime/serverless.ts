/** At Vercel each function starts alone, lives only while it answers, and may be a preview of unreleased code. */
export const isServerless = (): boolean => Boolean(process.env.VERCEL?.trim());

/** How long a function keeps a database connection that it is not using. */
export const SERVERLESS_IDLE_SECONDS = 2;
