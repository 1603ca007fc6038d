import { Command } from 'commander';
import { onExistingDatabase } from '../on-database';
import { dataDirOption } from '../setting-option';

async function reset(email: string): Promise<void> {
  const operator = await import('@/lib/accounts/operator');
  await operator.resetSecondFactor(email);
  console.log(`${email} can now log in with the password alone.`);
}

export const resetSecondFactor = new Command('reset-second-factor')
  .description('remove the second factor of a user whom no admin can help')
  .argument('<email>', "the user's address")
  .addOption(dataDirOption())
  .action((email: string) => onExistingDatabase(() => reset(email)));
