import { Command } from 'commander';
import type { StandardId } from '@/lib/standards/types';
import { encodingOption } from '../encoding-option';
import { typeOption } from '../type-option';

interface Options {
  type?: StandardId;
  encoding?: string;
  version?: string;
  json?: boolean;
  strict?: boolean;
}

export const check = new Command('check')
  .description('check files without a server, and exit with 1 if one is refused or has errors')
  .argument('<files...>')
  .addOption(typeOption())
  .addOption(encodingOption())
  .option('--version <version>', 'check by the rules, columns and version cell of this version, such as 4.0')
  .option('--json', "print each file's report as the API gives it")
  .option('--strict', 'exit with 1 on warnings too, such as held values')
  .action(async (paths: string[], { type, encoding, version, json, strict }: Options) => {
    const { describeFiles, hasErrors, runFiles } = await import('../offline-run');
    const { files } = await runFiles(paths, type, encoding, version);
    const findings = files.flatMap((file) => file.validation_results.validation_errors);
    const passed = !files.some(hasErrors) && !(strict && findings.some(({ severity }) => severity === 'warning'));
    console.log(json ? JSON.stringify({ passed, files }, null, 2) : describeFiles(files));
    process.exitCode = passed ? 0 : 1;
  });
