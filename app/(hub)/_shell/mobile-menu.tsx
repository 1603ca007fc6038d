import { Divider, Drawer, NavLink, Text } from '@mantine/core';
import { IconLogout, IconShieldLock } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { signOut } from '@/app/_parts/logging-out';
import { ACCOUNT_DIALOGS, type AccountDialog, Identity } from './account-menu';
import { useSections } from './sections';

interface Props {
  opened: boolean;
  onClose: () => void;
  onOpen: (dialog: AccountDialog) => void;
}

export function MobileMenu({ opened, onClose, onOpen }: Props): ReactNode {
  return (
    <Drawer opened={opened} onClose={onClose} position="right" size={300} title="Menu">
      <nav aria-label="Sections">
        {useSections().map(({ title, sections }) => (
          <div key={sections[0]?.href}>
            {title && (
              <Text size="xs" fw={600} c="dimmed" px="sm" mt="xs">
                {title}
              </Text>
            )}
            {sections.map(({ label, href, isCurrent }) => (
              <NavLink
                key={href}
                component={Link}
                href={href}
                prefetch={false}
                label={label}
                aria-current={isCurrent ? 'page' : undefined}
                onClick={onClose}
              />
            ))}
          </div>
        ))}
      </nav>
      <Divider my="xs" />
      <Identity />
      {ACCOUNT_DIALOGS.map(({ dialog, label, Icon }) => (
        <NavLink
          key={dialog}
          component="button"
          label={label}
          leftSection={<Icon size={16} />}
          onClick={() => onOpen(dialog)}
        />
      ))}
      <NavLink
        component={Link}
        href="/privacy-policy"
        prefetch={false}
        label="Privacy policy"
        leftSection={<IconShieldLock size={16} />}
      />
      <NavLink component="button" label="Logout" leftSection={<IconLogout size={16} />} onClick={signOut} />
    </Drawer>
  );
}
