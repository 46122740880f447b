import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A layer may import the layers before it, never those after. */
const LAYERS = [
  'domain',
  'screening',
  'knowledge',
  'agent',
  'documents',
  'reports',
  'evaluation',
  'store',
  'activities',
  'workflows',
  'dispatch',
  'api',
  'runtime',
  'cli',
];

const restrict = (layer, ...patterns) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const layering = LAYERS.slice(0, -1).map((layer, index) =>
  restrict(layer, {
    regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join('|')})/`,
    message: `src/${layer} may import only the layers before it (see docs/architecture.md).`,
  }),
);

export default defineConfig(
  globalIgnores(['dist', 'coverage']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'web/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInnerHTML|(inn|out)erHTML|insertAdjacentHTML)$/]',
          message: 'What people and models write is shown as text, never as HTML.',
        },
      ],
    },
  },
  {
    files: ['test/**/*.ts', 'test/web/*.js'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
  layering,
  restrict('domain', { regex: '^(?!\\./|zod$)', message: 'The domain imports only zod.' }),
  restrict(
    'workflows',
    {
      regex: '^(?!\\./|\\.\\./(domain|activities)/|@temporalio/(workflow|common)$)',
      message: 'Workflows import only the domain and the types of activities.',
    },
    { regex: '^\\.\\./activities/', allowTypeImports: true, message: 'Import only the types of activities.' },
  ),
);
