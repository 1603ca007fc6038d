import { Option } from 'commander';
import { STANDARD_IDS } from '@/lib/standards/types';

export const typeOption = (): Option =>
  new Option('--type <standard>', "the files' data type, detected if not given").choices(STANDARD_IDS);
