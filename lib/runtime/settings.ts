import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { isServerless } from './serverless';

export interface Settings {
  host: string;
  port: number;
  /** Where users reach the hub, without a closing slash. Mailed links are built from it. */
  appUrl: string;
  authSecret?: string;
  rateLimits: boolean;
  /** `access` is Resend's key, or the SMTP server's URL. */
  mail?: { kind: 'Resend' | 'SMTP'; access: string; from: string };
  /** How many proxies stand before the hub, whose entries in X-Forwarded-For are believed. Unset, none is. */
  trustedProxies?: number;
  /** How many files are worked on at once. */
  workers: number;
  /** The heap that the work on one file may take. */
  workerMemoryMb: number;
  /** Off leaves jobs to `fund-data-hub work`. */
  runsJobs: boolean;
  cronSecret?: string;
  /** The private networks that deliveries may reach by SFTP, such as `10.1.0.0/16`. */
  sftpNetworks: string[];
  operator: { name?: string; address?: string; email?: string };
  model?: { apiKey?: string; baseUrl?: string; name: string };
  /** No lasting disk, and perhaps many servers. */
  hosted: boolean;
}

const REQUIRED_WHEN_HOSTED = ['DATABASE_URL', 'AUTH_SECRET', 'APP_URL'] as const;
const EVERY_INTERFACE = new Set(['0.0.0.0', '::']);

/** A function at Vercel has 2 GB, for its request thread and the old and young heaps of all its workers. */
const WORKERS = { server: { count: 4, memoryMb: 2560 }, serverless: { count: 2, memoryMb: 640 } };

const text = z.string().optional();
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
const wholeNumber = (least: number, most: number): z.ZodType<number> => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};
const isSender = (from: string): boolean => z.regexes.html5Email.test(/^[^<>\r\n]*<(.*)>$/.exec(from)?.[1] ?? from);
const onOrOff = z.stringbool({ error: 'must be on or off' });

const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(1, 65535).default(3000),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  AUTH_SECRET: text,
  APP_URL: webAddress.optional(),
  RESEND_API_KEY: text,
  SMTP_URL: z.url({ protocol: /^smtps?$/, hostname: /./, error: 'must be an smtp:// or smtps:// address' }).optional(),
  MAIL_FROM: z.string().refine(isSender, 'must be an email address, or a name with the address in <>').optional(),
  OPENAI_API_KEY: text,
  OPENAI_BASE_URL: webAddress.optional(),
  AI_MODEL: z.string().default('gpt-6-luna'),
  RATE_LIMITS: onOrOff.default(true),
  TRUSTED_PROXIES: wholeNumber(0, 10).optional(),
  WORKER_MEMORY_MB: wholeNumber(64, 65_536).optional(),
  RUN_JOBS: onOrOff.default(true),
  CRON_SECRET: text,
  SFTP_ALLOWED_NETWORKS: z
    .string()
    .transform((list) => list.split(/\s*,\s*/))
    .refine(
      (list) => list.every((network) => ipaddr.isValidCIDR(network)),
      'must be networks such as 10.1.0.0/16, separated by commas',
    )
    .optional(),
  OPERATOR_NAME: text,
  OPERATOR_ADDRESS: text,
  OPERATOR_EMAIL: z.email('must be an email address').optional(),
  LOG_LEVEL: z
    .enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'], 'must be debug, info, warn, error or silent')
    .optional(),
  HOSTED: onOrOff.default(false),
  VERCEL: text,
});

type Variables = z.output<typeof variables>;

/** The environment's names of all settings. */
export const SETTING_NAMES = Object.keys(variables.shape);

/** An empty variable counts as unset. No message quotes a value, as some are secrets. */
function readVariables(): Variables {
  const result = variables.safeParse(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, process.env[name]?.trim() || undefined])),
  );
  if (result.success) return result.data;
  const faults = new Set(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`));
  throw new Error(`${[...faults].join('; ')}.`);
}

function mailSettings({ RESEND_API_KEY, SMTP_URL, MAIL_FROM: from }: Variables): Settings['mail'] {
  if (RESEND_API_KEY && SMTP_URL) throw new Error('Set either RESEND_API_KEY or SMTP_URL, not both.');
  const access = SMTP_URL ?? RESEND_API_KEY;
  if (!access) return undefined;
  if (!from) throw new Error(`${SMTP_URL ? 'SMTP_URL' : 'RESEND_API_KEY'} needs MAIL_FROM, the address to send from.`);
  return { kind: SMTP_URL ? 'SMTP' : 'Resend', access, from };
}

function localUrl({ HOST, PORT }: Variables): string {
  if (EVERY_INTERFACE.has(HOST)) return `http://localhost:${PORT}`;
  return `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
}

/** The settings as the environment has them now. Throws one line that names what is wrong or missing. */
export function settings(): Settings {
  const env = readVariables();
  const hosted = env.HOSTED || isServerless();
  const missing = hosted ? REQUIRED_WHEN_HOSTED.filter((name) => !env[name]) : [];
  if (missing.length > 0) {
    throw new Error(`A hosted Data Hub needs ${new Intl.ListFormat('en-GB').format(missing)} in its environment.`);
  }
  const model = { apiKey: env.OPENAI_API_KEY, baseUrl: env.OPENAI_BASE_URL, name: env.AI_MODEL };
  const workers = isServerless() ? WORKERS.serverless : WORKERS.server;
  return {
    host: env.HOST,
    port: env.PORT,
    appUrl: env.APP_URL?.replace(/\/+$/, '') ?? localUrl(env),
    authSecret: env.AUTH_SECRET,
    rateLimits: env.RATE_LIMITS,
    mail: mailSettings(env),
    trustedProxies: env.TRUSTED_PROXIES ?? (isServerless() ? 1 : undefined),
    workers: workers.count,
    workerMemoryMb: env.WORKER_MEMORY_MB ?? workers.memoryMb,
    runsJobs: env.RUN_JOBS || !env.DATABASE_URL,
    cronSecret: env.CRON_SECRET,
    sftpNetworks: env.SFTP_ALLOWED_NETWORKS ?? [],
    operator: { name: env.OPERATOR_NAME, address: env.OPERATOR_ADDRESS, email: env.OPERATOR_EMAIL },
    model: model.apiKey || model.baseUrl ? model : undefined,
    hosted,
  };
}
