import { Table, type TableProps } from '@mantine/core';
import type { ReactElement } from 'react';
import classes from './parts.module.css';

/** A dense table that scrolls sideways within its panel, also by keyboard, when the screen is narrower than `miw`. */
export function DataTable({ label, className, ...table }: TableProps & { label: string }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div className={classes.scroller} tabIndex={0}>
      <Table
        aria-label={label}
        className={`${classes.table} ${className ?? ''}`}
        horizontalSpacing="md"
        verticalSpacing={7}
        {...table}
      />
    </div>
  );
}
