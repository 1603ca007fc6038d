'use client';

import { ActionIcon, Button, Container, Group, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconLogout, IconMenu2, IconMoon, IconSettings, IconSun } from '@tabler/icons-react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { signOut } from '@/app/_parts/logging-out';
import { AdminDrawer } from '../_admin/admin-drawer';
import { type AccountDialog, AccountMenu } from './account-menu';
import { MobileMenu } from './mobile-menu';
import { Navigation } from './navigation';
import { PasswordDialog } from './password-dialog';
import { SecondFactorDialog } from './second-factor-dialog';
import { useUser } from './session';
import classes from './top-bar.module.css';

type Panel = 'menu' | 'admin' | AccountDialog;

const ICON_BUTTON = { variant: 'subtle', color: 'gray', size: 'lg' } as const;

function ColourSchemeToggle(): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark' ? 'light' : 'dark';
  const label = `Switch to ${other} mode`;
  return (
    <ActionIcon {...ICON_BUTTON} aria-label={label} title={label} onClick={() => setColorScheme(other)}>
      {other === 'dark' ? <IconMoon size={19} /> : <IconSun size={19} />}
    </ActionIcon>
  );
}

export function TopBar({ usesOutbox }: { usesOutbox: boolean }): ReactNode {
  const { role } = useUser();
  const isAdminLinked = useSearchParams().get('panel') === 'admin';
  const [panel, setPanel] = useState<Panel | null>(isAdminLinked ? 'admin' : null);
  const close = (): void => setPanel(null);

  return (
    <header className={classes.bar}>
      <Button component="a" href="#content" className={classes.skip}>
        Skip to content
      </Button>
      <Container size={1440} px={{ base: 'sm', sm: 'lg' }}>
        <Group justify="space-between" wrap="nowrap">
          <Navigation />
          <Group gap={4} wrap="nowrap">
            <ColourSchemeToggle />
            {role !== 'user' && (
              <ActionIcon
                {...ICON_BUTTON}
                aria-label="Firm Admin settings"
                title="Firm Admin"
                onClick={() => setPanel('admin')}
              >
                <IconSettings size={19} />
              </ActionIcon>
            )}
            <Group gap={4} wrap="nowrap" visibleFrom="md">
              <AccountMenu onOpen={setPanel} />
              <Button variant="default" size="xs" leftSection={<IconLogout size={16} />} onClick={signOut}>
                Logout
              </Button>
            </Group>
            <ActionIcon {...ICON_BUTTON} hiddenFrom="md" aria-label="Open menu" onClick={() => setPanel('menu')}>
              <IconMenu2 size={20} />
            </ActionIcon>
          </Group>
        </Group>
      </Container>
      <MobileMenu opened={panel === 'menu'} onClose={close} onOpen={setPanel} />
      <PasswordDialog opened={panel === 'password'} onClose={close} />
      {panel === 'second-factor' && <SecondFactorDialog onClose={close} />}
      <AdminDrawer opened={panel === 'admin'} onClose={close} usesOutbox={usesOutbox} />
    </header>
  );
}
