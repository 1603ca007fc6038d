import { Command } from 'commander';
import { onExistingDatabase } from '../on-database';
import { dataDirOption } from '../setting-option';

async function erase(firm: string): Promise<void> {
  const operator = await import('@/lib/accounts/operator');
  const { id, name } = await operator.eraseFirm(firm);
  console.log(`Erased ${JSON.stringify(name)} (${id}) with its users and all of its data.`);
}

export const eraseFirm = new Command('erase-firm')
  .description('delete a firm with its users and all of its data, for good')
  .argument('<firm>', "the firm's id, or the address of one of its admins")
  .option('--yes', 'confirm that this cannot be undone')
  .addOption(dataDirOption())
  .action((firm: string, { yes }: { yes?: true }) => {
    if (!yes) throw new Error('Nothing was erased. This cannot be undone: add --yes to confirm.');
    return onExistingDatabase(() => erase(firm));
  });
