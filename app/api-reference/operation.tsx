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
      </div>
    </details>
  );
}
