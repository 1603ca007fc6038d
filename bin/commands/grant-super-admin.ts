import { Command } from 'commander';
import { onExistingDatabase } from '../on-database';
import { dataDirOption } from '../setting-option';

async function grant(email: string): Promise<void> {
  const operator = await import('@/lib/accounts/operator');
  await operator.grantSuperAdmin(email);
  console.log(`${email} is now a super admin.`);
}

export const grantSuperAdmin = new Command('grant-super-admin')
  .description('give a user the super_admin role')
  .argument('<email>', "the user's address")
  .addOption(dataDirOption())
  .action((email: string) => onExistingDatabase(() => grant(email)));
