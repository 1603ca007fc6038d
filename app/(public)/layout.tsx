import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '@/app/_parts/logo';

export default function PublicLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack align="center" gap="lg" mih="100dvh" px="md" pt={{ base: 'xl', sm: '7vh' }} pb="xl">
      <Stack component="header" align="center" gap={6}>
        <Group gap="sm">
          <Logo size={36} />
          <Text fz={22} fw={650}>
            Data Hub
          </Text>
        </Group>
        <Text size="sm" c="dimmed" ta="center">
          Fund data, checked and ready for openfunds, EMT, EPT and EET
        </Text>
      </Stack>
      <Stack component="main" align="center" w="100%">
        {children}
      </Stack>
      <footer>
        <Anchor href="/privacy-policy" size="xs" c="dimmed">
          Privacy policy
        </Anchor>
      </footer>
    </Stack>
  );
}
