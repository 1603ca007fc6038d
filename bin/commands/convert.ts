import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { encodingOption } from '../encoding-option';
import { type ExportFlags, exportFlags } from '../export-flags';
import { typeOption } from '../type-option';

interface Options extends ExportFlags {
  to: StandardId;
  output?: string;
  type?: StandardId;
  encoding?: string;
}

export const convert = new Command('convert')
  .description('turn files into one file of a standard, without a server; findings go to standard error')
  .argument('<files...>')
  .addOption(new Option('--to <standard>', 'the standard to write').choices(STANDARD_IDS).makeOptionMandatory())
  .option('-o, --output <file>', 'a .csv or .xlsx file; without it, CSV on standard output')
  .addOption(typeOption())
  .addOption(encodingOption())
  .action(async (paths: string[], { to, output, type, encoding, ...flags }: Options) => {
    if (output && /\.(xls|pdf|ods)$/i.test(output)) throw new Error('The output can be a .csv or an .xlsx file.');
    const [{ describeFiles, runFiles }, { exportShareClasses, requestFrom }] = await Promise.all([
      import('../offline-run'),
      import('../offline-export'),
    ]);
    const request = requestFrom(to, output && /\.xlsx$/i.test(output) ? 'xlsx' : 'csv', flags);
    const { hub, files } = await runFiles(paths, type, encoding);
    console.error(describeFiles(files));
    if (files.some(({ error }) => error !== null)) throw new Error('Nothing was written, as a file was refused.');

    const { bytes, summary } = await exportShareClasses(hub, request);
    if (output) await writeFile(output, bytes);
    else process.stdout.write(bytes);
    console.error(summary);
  });

for (const flag of exportFlags) convert.addOption(flag);
