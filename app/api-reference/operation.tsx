import { Badge, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Content, Operation, Schema } from './document';
import classes from './reference.module.css';
import { Prose, SchemaTable } from './schema-table';

function Part({ title, note, schema }: { title: string; note?: string; schema: Schema }): ReactNode {
  return (
    <>
      <Title order={3} size="sm" mt="md" mb={4}>
        {title} {note && <span className={classes.optional}>{note}</span>}
      </Title>
      <SchemaTable schema={schema} />
    </>
  );
}

function Payload({ title, content = {} }: { title: string; content?: Content }): ReactNode {
  const [first] = Object.values(content);
  return first && <Part title={title} note={Object.keys(content).join(' or ')} schema={first.schema} />;
}

function Example({ operation }: { operation: Operation }): ReactNode {
  const [call] = operation['x-codeSamples'] ?? [];
  const answer = operation.responses[200].content['application/json']?.example;
  if (!call) return null;
  return (
    <>
      <Title order={3} size="sm" mt="md" mb={4}>
        Example
      </Title>
      <pre className={classes.example}>{call.source}</pre>
      {answer !== undefined && <pre className={classes.example}>{JSON.stringify(answer, null, 2)}</pre>}
    </>
  );
}

export function OperationDetails({ operation }: { operation: Operation }): ReactNode {
  const { method, path, operationId, summary, description, parameters = [], requestBody, responses } = operation;
  const asObject: Schema = {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  return (
    <details id={operationId} className={classes.operation}>
      <summary>
        <Badge component="span" w={76} radius="sm" variant={method === 'GET' ? 'default' : 'light'}>
          {method}
        </Badge>
        <code>{path}</code>
        <span className={classes.summary}>{summary}</span>
      </summary>
      <div className={classes.body}>
        <Text size="sm">
          <Prose text={description} /> Who may call it: {operation['x-callers'].replace(/^\w/, (c) => c.toLowerCase())}.
        </Text>
        {parameters.length > 0 && <Part title="Parameters" schema={asObject} />}
        <Payload title="Body" content={requestBody?.content} />
        <Payload title="Answer" content={responses[200].content} />
        <Example operation={operation} />
      </div>
    </details>
  );
}
