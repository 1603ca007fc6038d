import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { settings } from '@/lib/runtime/settings';
import { hasUniverse } from '@/lib/universe/universe';
import { UniverseProvider } from './_parts/universe-switch';
import { SessionGuard } from './_shell/session';
import { TopBar } from './_shell/top-bar';

export default async function HubLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const person = await requirePerson();
  return (
    <SessionGuard renderedFor={person.userId}>
      <UniverseProvider exists={await hasUniverse(person)}>
        <TopBar usesOutbox={!settings().mail} />
        <Container component="main" id="content" size={1440} px={{ base: 'sm', sm: 'lg' }} py="lg">
          {children}
        </Container>
      </UniverseProvider>
    </SessionGuard>
  );
}
