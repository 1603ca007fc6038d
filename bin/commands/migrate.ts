import { Command } from 'commander';
import { onDatabase } from '../on-database';
import { dataDirOption } from '../setting-option';

export const migrate = new Command('migrate')
  .description('bring the database up to this version, as every start also does')
  .addOption(dataDirOption())
  .action(() => onDatabase(() => console.log('The database is up to date.')));
