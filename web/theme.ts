import { createTheme, type CSSVariablesResolver, Paper, Table } from '@mantine/core';

/** Blue is the page's own colour, so that red, amber and green only ever speak of the copy. */
export const theme = createTheme({
  primaryColor: 'ink',
  primaryShade: 7,
  colors: {
    // prettier-ignore
    ink: ['#eef4fc', '#dbe7f7', '#b7cdee', '#8fb0e2', '#6a95d4', '#4a7bc2', '#2f62a9', '#1f4e8c', '#183e71', '#122f56'],
  },
  black: '#1b2330',
  fontFamily:
    '-apple-system, BlinkMacSystemFont, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  fontSizes: { md: '0.9375rem' },
  headings: {
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.375rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.9375rem' } },
  },
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  components: {
    Paper: Paper.extend({ defaultProps: { withBorder: true } }),

    Table: Table.extend({ defaultProps: { verticalSpacing: 'sm', horizontalSpacing: 'md', fz: 'sm' } }),
  },
});

/** Mantine's own greys and red are too faint to meet WCAG AA. */
export const contrast: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-dimmed': '#5a6575',
    '--mantine-color-placeholder': '#6b7482',
    '--mantine-color-error': '#b42318',
    '--mantine-color-red-filled': '#b42318',
    '--mantine-color-red-filled-hover': '#912018',
    '--mantine-color-red-text': '#b42318',
    '--mantine-color-red-light-color': '#b42318',
  },
});
