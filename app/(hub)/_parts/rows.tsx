import type { ReactElement, ReactNode } from 'react';
import classes from './parts.module.css';

/** A list of `li` rows with a line between them, for a flush panel. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul aria-label={label} className={classes.rows}>
      {children}
    </ul>
  );
}
