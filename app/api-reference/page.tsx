import { Anchor, Button, Container, Group, Stack, Text, Title } from '@mantine/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Logo } from '@/app/_parts/logo';
import { getOpenApi } from '@/lib/contract/endpoints/reference';
import { namedSchemas, operationsByTag } from './document';
import { OperationDetails } from './operation';
import classes from './reference.module.css';
import { SchemaTable } from './schema-table';

export const metadata: Metadata = { title: 'API reference' };

export default function ApiReferencePage(): ReactNode {
  const tags = operationsByTag();
  return (
    <Container component="main" size="lg" py="xl" className={classes.page}>
      <Group justify="space-between" mb="md">
        <Group gap="sm">
          <Logo size={30} />
          <Title order={1} size="h2">
            API reference
          </Title>
        </Group>
        <Group gap="xs">
          <Button component="a" href={getOpenApi.path} variant="default">
            OpenAPI 3.1
          </Button>
          <Button component="a" href="/upload">
            Open Data Hub
          </Button>
        </Group>
      </Group>
      <Text size="sm" maw={760}>
        Send an API key, or the token of a login, as <code>Authorization: Bearer …</code>. An admin makes keys in the
        Firm Admin panel. Every error is <code>{'{ "detail": "…" }'}</code>, with a text for a person. Wherever a field
        is asked for, its key and its official code both work. The examples were recorded on the sample data, with lists
        cut to two items and ids, times and secrets replaced. In them, <code>$HUB</code> is this site's address.
      </Text>
      <Group component="nav" aria-label="Sections" gap="md" mt="md">
        {[...tags.map(([tag]) => tag), 'Schemas'].map((tag) => (
          <Anchor key={tag} href={`#${tag}`} size="sm">
            {tag}
          </Anchor>
        ))}
      </Group>
      {tags.map(([tag, operations]) => (
        <Stack key={tag} component="section" gap={6} mt="xl">
          <Title id={tag} order={2} size="h4">
            {tag}
          </Title>
          {operations.map((operation) => (
            <OperationDetails key={operation.operationId} operation={operation} />
          ))}
        </Stack>
      ))}
      <Title id="Schemas" order={2} size="h4" mt="xl">
        Schemas
      </Title>
      {namedSchemas().map(([name, schema]) => (
        <section key={name}>
          <Title id={`schema-${name}`} order={3} size="md" mt="lg" mb={4}>
            {name}
          </Title>
          <SchemaTable schema={schema} />
        </section>
      ))}
    </Container>
  );
}
