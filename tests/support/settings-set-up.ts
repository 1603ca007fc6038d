import { SETTING_NAMES } from '@/lib/runtime/settings';

// A developer's own keys and database must never be reached from a test.
for (const name of SETTING_NAMES) delete process.env[name];
process.env.LOG_LEVEL = process.env.TEST_LOG_LEVEL ?? 'silent';
