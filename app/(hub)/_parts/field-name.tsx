import { Children, createElement, type ReactElement, type ReactNode } from 'react';
import type { FieldRef } from '@/lib/contract/schemas/fields';
import classes from './lists.module.css';

/** A long code breaks after an underscore. `wbr` adds no character, so the code can still be copied. */
const breakable = (code: string): ReactNode[] =>
  Children.toArray(code.split(/(?<=_)/).flatMap((part) => [part, createElement('wbr')]));

/** A field's readable label above its official code. `children` follow the label. */
export function FieldName({ field, children }: { field: FieldRef; children?: ReactNode }): ReactElement {
  return (
    <span>
      {field.label} {children}
      <span className={classes.code}>{breakable(field.code)}</span>
    </span>
  );
}
