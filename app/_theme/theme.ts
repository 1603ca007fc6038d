import { createTheme } from '@mantine/core';

const DIALOG = {
  defaultProps: { closeButtonProps: { 'aria-label': 'Close' } },
  styles: { title: { fontWeight: 600 } },
};

export const theme = createTheme({
  primaryColor: 'blue',
  primaryShade: 7,
  black: '#1a2230',
  colors: {
    blue: [
      '#eff4fd',
      '#dee8fa',
      '#bcd0f4',
      '#9ab8ee',
      '#7ea5ea',
      '#5586dc',
      '#3569cb',
      '#2557b8',
      '#1f4999',
      '#1a3c7d',
    ],
    dark: [
      '#dde2ea',
      '#c0c7d2',
      '#a3acba',
      '#737d8d',
      '#3a4350',
      '#2d3540',
      '#232a34',
      '#1a2029',
      '#13181f',
      '#0d1116',
    ],
  },
  // The root layout bundles both. The system's fonts are for scripts that they lack.
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  fontFamilyMonospace: '"JetBrains Mono Variable", ui-monospace, monospace',
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.3' },
      h2: { fontSize: '1.125rem', lineHeight: '1.35' },
      h3: { fontSize: '1rem', lineHeight: '1.4' },
      h4: { fontSize: '0.875rem', lineHeight: '1.45' },
    },
  },
  // 0, 600, 900, 1200 and 1536 px.
  breakpoints: { xs: '0em', sm: '37.5em', md: '56.25em', lg: '75em', xl: '96em' },
  spacing: { xs: '0.5rem', sm: '0.75rem', md: '1rem', lg: '1.5rem', xl: '2rem' },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600, lts: 0 } },
    Modal: DIALOG,
    Drawer: DIALOG,
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' }, withBorder: true } },
  },
});
