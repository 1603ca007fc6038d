#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { loadEnvConfig } from '@next/env';
import { Command } from 'commander';
import { fail } from '@/lib/wiring/fail';
import { description, version } from '../package.json';
import { check } from './commands/check';
import { convert } from './commands/convert';
import { eraseFirm } from './commands/erase-firm';
import { grantSuperAdmin } from './commands/grant-super-admin';
import { migrate } from './commands/migrate';
import { resetSecondFactor } from './commands/reset-second-factor';
import { serve } from './commands/serve';
import { work } from './commands/work';

// This file runs from dist/, in the user's folder. Commands import their work late, once the environment is complete.
process.env.HUB_ROOT = fileURLToPath(new URL('..', import.meta.url));
loadEnvConfig(process.cwd());

await new Command('fund-data-hub')
  .description(description)
  .version(version)
  // A command's own --version is that of a standard.
  .enablePositionalOptions()
  .addCommand(serve)
  .addCommand(work)
  .addCommand(convert)
  .addCommand(check)
  .addCommand(migrate)
  .addCommand(grantSuperAdmin)
  .addCommand(resetSecondFactor)
  .addCommand(eraseFirm)
  .parseAsync()
  .catch(fail);
