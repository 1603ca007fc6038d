'use client';

import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { legibleColours } from './colours';
import { theme } from './theme';

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={legibleColours} defaultColorScheme="auto">
      {/* The buttons of dialogs and of a selection are at the foot, and a notification under the pointer never closes. */}
      <Notifications position="top-center" />
      {children}
    </MantineProvider>
  );
}
