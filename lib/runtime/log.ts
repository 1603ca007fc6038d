import pino from 'pino';

/** A failed query's message quotes its parameters, which can be users' data or secrets. Its cause doesn't. */
function withoutParameters(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const shown = 'params' in error && error.cause instanceof Error ? error.cause : error;
  return { type: shown.name, message: shown.message, stack: shown.stack };
}

export const log = pino({
  level: process.env.LOG_LEVEL || 'info',
  base: undefined,
  serializers: { err: withoutParameters },
});
