import { type CSSVariablesResolver, darken, lighten, luminance, type MantineColorsTuple } from '@mantine/core';

/** WCAG AA asks 4.5 of text. */
const LEAST_CONTRAST = 4.6;
const STEP = 0.03;

function contrast(first: string, second: string): number {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** The colour, moved away from the background just far enough to be read on it. */
function legible(colour: string, background: string): string {
  if (contrast(colour, background) >= LEAST_CONTRAST) return colour;
  return legible(luminance(background) > 0.2 ? darken(colour, STEP) : lighten(colour, STEP), background);
}

type Variables = Record<string, string>;

function variables(name: string, fill: string, variants: Variables): Variables {
  const filled = legible(fill, '#ffffff');
  const all = { filled, 'filled-hover': darken(filled, 0.12), ...variants };
  return Object.fromEntries(
    Object.entries(all).map(([variant, value]) => [`--mantine-color-${name}-${variant}`, value]),
  );
}

function onLight(name: string, shades: MantineColorsTuple): Variables {
  const text = legible(shades[7], shades[1]);
  return variables(name, shades[7], {
    light: shades[0],
    'light-hover': shades[1],
    'light-color': text,
    text,
    outline: text,
  });
}

function onDark(name: string, shades: MantineColorsTuple, surface: string): Variables {
  const text = legible(shades[4], surface);
  const tint = (percent: number): string => `color-mix(in srgb, ${shades[6]} ${percent}%, var(--mantine-color-body))`;
  return variables(name, shades[6], {
    light: tint(18),
    'light-hover': tint(26),
    'light-color': shades[2],
    text,
    outline: text,
  });
}

const SHARED: Variables = {
  '--mantine-color-error': 'var(--mantine-color-red-text)',
  '--mantine-color-success': 'var(--mantine-color-teal-text)',
  '--mantine-color-placeholder': 'var(--mantine-color-dimmed)',
};

/** Mantine's yellows, greens and greys fall short of AA. This gives every colour's variants enough contrast. */
export const legibleColours: CSSVariablesResolver = ({ colors }) => {
  const palettes = Object.entries(colors).filter(([name]) => name !== 'dark');
  return {
    variables: {},
    light: Object.assign(
      {
        ...SHARED,
        '--mantine-color-dimmed': '#596372',
        '--mantine-color-default-border': '#d5dae1',
        '--hub-page': '#f6f7f9',
      },
      ...palettes.map(([name, shades]) => onLight(name, shades)),
      { '--mantine-color-gray-light': colors.gray[1], '--mantine-color-gray-light-hover': colors.gray[2] },
    ),
    dark: Object.assign(
      { ...SHARED, '--hub-page': colors.dark[8] },
      ...palettes.map(([name, shades]) => onDark(name, shades, colors.dark[5])),
    ),
  };
};
