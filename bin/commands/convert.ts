import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { encodingOption } from '../encoding-option';
import type { OfflineExport } from '../offline-export';
import { typeOption } from '../type-option';

interface Options extends Pick<OfflineExport, 'scope' | 'delimiter'> {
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
  .addOption(
    new Option('--scope <scope>', 'which ISINs to write').choices(['with_data', 'ready', 'all']).default('with_data'),
  )
  .addOption(new Option('--delimiter <name>', 'for CSV').choices(['comma', 'semicolon', 'pipe']).default('comma'))
  .action(async (paths: string[], { to, output, type, encoding, scope, delimiter }: Options) => {
    if (output && /\.(xls|pdf|ods)$/i.test(output)) throw new Error('The output can be a .csv or an .xlsx file.');
    const [{ describeFiles, runFiles }, { exportShareClasses }] = await Promise.all([
      import('../offline-run'),
      import('../offline-export'),
    ]);
    const { hub, files } = await runFiles(paths, type, encoding);
    console.error(describeFiles(files));
    if (files.some(({ error }) => error !== null)) throw new Error('Nothing was written, as a file was refused.');

    const format = output && /\.xlsx$/i.test(output) ? 'xlsx' : 'csv';
    const { bytes, summary } = await exportShareClasses(hub, { standard: to, format, scope, delimiter });
    if (output) await writeFile(output, bytes);
    else process.stdout.write(bytes);
    console.error(summary);
  });
