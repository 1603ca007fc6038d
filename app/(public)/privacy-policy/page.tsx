import { Anchor, List, ListItem, Paper, Stack, Text, Title } from '@mantine/core';
import type { Metadata } from 'next';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { HOME } from '@/lib/accounts/return-address';
import { settings } from '@/lib/runtime/settings';
import { policySections } from './policy';

export const metadata: Metadata = { title: 'Privacy Policy' };

export default async function PrivacyPolicyPage(): Promise<ReactNode> {
  // The settings of the running server, not those of the build.
  await connection();
  return (
    <Paper withBorder shadow="xs" radius="md" maw={720} p={{ base: 'lg', sm: 'xl' }}>
      <Stack gap="lg">
        <div>
          <Title order={1}>Privacy Policy</Title>
          <Text size="sm" c="dimmed" mt={4}>
            Last updated: September 2025
          </Text>
        </div>
        {policySections(settings()).map(({ title, text, points }) => (
          <Stack key={title} component="section" gap="xs">
            <Title order={2}>{title}</Title>
            <Text size="sm">{text}</Text>
            {points && (
              <List size="sm" spacing={4}>
                {points.map((point) => (
                  <ListItem key={point}>{point}</ListItem>
                ))}
              </List>
            )}
          </Stack>
        ))}
        <Anchor href={HOME} size="sm">
          Back to the Data Hub
        </Anchor>
      </Stack>
    </Paper>
  );
}
