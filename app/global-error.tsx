'use client';

import '@mantine/core/styles.css';

import { mantineHtmlProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { ThemeProvider } from './_theme/provider';
import PageError from './error';

/** Replaces the root layout when that itself has failed. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en" {...mantineHtmlProps}>
      <body>
        <ThemeProvider>
          <PageError />
        </ThemeProvider>
      </body>
    </html>
  );
}
