import { Box, Button, Menu, Text } from '@mantine/core';
import { IconChevronDown, IconDeviceMobile, IconKey, IconShieldLock, IconUserCircle } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { fullName } from '../_admin/wording';
import { useUser } from './session';

export const ACCOUNT_DIALOGS = [
  { dialog: 'password', label: 'Change password', Icon: IconKey },
  { dialog: 'second-factor', label: 'Second factor', Icon: IconDeviceMobile },
] as const;

export type AccountDialog = (typeof ACCOUNT_DIALOGS)[number]['dialog'];

export function Identity(): ReactNode {
  const user = useUser();
  return (
    <Box px="sm" py="xs" style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={600}>
        {fullName(user)}
      </Text>
      <Text size="xs" c="dimmed">
        {user.email}
      </Text>
      <Text size="xs" c="dimmed">
        {user.firm_name}
      </Text>
    </Box>
  );
}

export function AccountMenu({ onOpen }: { onOpen: (dialog: AccountDialog) => void }): ReactNode {
  return (
    <Menu position="bottom-end" width={260} shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          size="xs"
          leftSection={<IconUserCircle size={19} />}
          rightSection={<IconChevronDown size={14} />}
        >
          Account
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Identity />
        <Menu.Divider />
        {ACCOUNT_DIALOGS.map(({ dialog, label, Icon }) => (
          <Menu.Item key={dialog} leftSection={<Icon size={16} />} onClick={() => onOpen(dialog)}>
            {label}
          </Menu.Item>
        ))}
        <Menu.Item leftSection={<IconShieldLock size={16} />} component={Link} href="/privacy-policy" prefetch={false}>
          Privacy policy
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
