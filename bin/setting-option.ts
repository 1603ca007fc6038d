import { Option } from 'commander';

/** An option that stands for a setting: it is written to the environment, where the hub reads its settings. */
export function settingOption(flags: string, setting: string, meaning: string): Option {
  return new Option(flags, `${meaning} (overrides ${setting})`).argParser((value) => {
    process.env[setting] = value;
    return value;
  });
}

export const dataDirOption = (): Option =>
  settingOption('--data-dir <folder>', 'DATA_DIR', 'the folder of the embedded database, .data by default');
