import { Divider, Drawer, NavLink } from '@mantine/core';
import { IconKey, IconLogout, IconShieldLock } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Identity } from './account-menu';
import { useSections } from './sections';
import { signOut } from './session';

interface Props {
  opened: boolean;
  onClose: () => void;
  onChangePassword: () => void;
}

export function MobileMenu({ opened, onClose, onChangePassword }: Props): ReactNode {
  return (
    <Drawer opened={opened} onClose={onClose} position="right" size={300} title="Menu">
      <nav aria-label="Sections">
        {useSections().map(({ label, href, isCurrent }) => (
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
      </nav>
      <Divider my="xs" />
      <Identity />
      <NavLink
        component="button"
        label="Change password"
        leftSection={<IconKey size={16} />}
        onClick={onChangePassword}
      />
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
