import { Fragment, type ReactNode } from 'react';
import type { Schema } from './document';
import classes from './reference.module.css';

/** Text in which backticks mark code, as in the OpenAPI document. */
export function Prose({ text = '' }: { text?: string }): ReactNode {
  return [...text.matchAll(/`([^`]*)`|[^`]+/g)].map(({ 0: whole, 1: code, index }) =>
    code === undefined ? whole : <code key={index}>{code}</code>,
  );
}

const valuesOf = ({ additionalProperties }: Schema): Schema | undefined =>
  typeof additionalProperties === 'object' ? additionalProperties : undefined;

function TypeOf({ schema }: { schema: Schema }): ReactNode {
  const name = schema.$ref?.split('/').at(-1);
  if (name) return <a href={`#schema-${name}`}>{name}</a>;
  if (schema.enum) return schema.enum.map(String).join(' | ');
  const parts = schema.anyOf ?? schema.allOf?.filter((part) => part.$ref ?? part.type);
  if (parts) {
    return parts.map((part, index) => (
      <Fragment key={JSON.stringify(part)}>
        {index > 0 && ' | '}
        <TypeOf schema={part} />
      </Fragment>
    ));
  }
  const inner = schema.items ?? valuesOf(schema);
  if (!inner) return [schema.type].flat().join(' | ') + (schema.format ? ` (${schema.format})` : '');
  return (
    <>
      {schema.items ? 'list of ' : 'map of '}
      <TypeOf schema={inner} />
    </>
  );
}

interface Row {
  path: string;
  schema: Schema;
  required: boolean;
}

/** Nested properties under their dotted paths. Named schemas are linked, not unfolded. */
function rowsOf(parent: Schema, prefix = ''): Row[] {
  if (parent.items) return rowsOf(parent.items, `${prefix.replace(/\.$/, '')}[].`);
  return Object.entries(parent.properties ?? {}).flatMap(([name, schema]) => [
    { path: prefix + name, schema, required: parent.required?.includes(name) ?? false },
    ...rowsOf(schema, `${prefix}${name}.`),
  ]);
}

export function SchemaTable({ schema }: { schema: Schema }): ReactNode {
  const rows = rowsOf(schema);
  if (rows.length === 0) {
    return (
      <p className={classes.type}>
        <TypeOf schema={schema} />
      </p>
    );
  }
  return (
    <dl className={classes.fields}>
      {rows.map(({ path, schema: field, required }) => (
        <div key={path}>
          <dt>
            <code>{path}</code>
            {!required && <span className={classes.optional}> optional</span>}
          </dt>
          <dd className={classes.type}>
            <TypeOf schema={field} />
            {field.default !== undefined && ` = ${JSON.stringify(field.default)}`}
          </dd>
          <dd>
            <Prose text={field.description ?? field.allOf?.find((part) => part.description)?.description} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
