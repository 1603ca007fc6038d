/** Socket failures, postgres.js's own codes, and PostgreSQL's classes for lost connections and shutdowns. */
const DOWN = /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|CONNECT|08|57P0|53300)/;
/** The system's codes for a full disk or quota, and PostgreSQL's. */
const FULL = /^(ENOSPC|EDQUOT|53100)$/;

function hasCode(error: unknown, codes: RegExp): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && codes.test(String(error.code))) || hasCode(error.cause, codes);
}

export const isDatabaseDown = (error: unknown): boolean => hasCode(error, DOWN);

export const isDiskFull = (error: unknown): boolean => hasCode(error, FULL);
