import { Option } from 'commander';

export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'of text files that are not Unicode, such as windows-1250; guessed if not given');
