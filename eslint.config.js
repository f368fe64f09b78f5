import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const referee = ['board-utils', 'dicts-utils', 'scoring', 'scrabble-utils'];

/** What each library may import. The command may import them all. */
const mayImport = {
  'board-utils': [],
  'dicts-utils': [],
  scoring: ['board-utils', 'dicts-utils'],
  'scrabble-utils': ['board-utils', 'dicts-utils', 'scoring'],
  lexicon: ['dicts-utils', 'scoring'],
  notation: referee,
  engine: [...referee, 'lexicon'],
  'board-view': ['board-utils', 'scoring'],
  'words-*': ['lexicon', 'words-kit'],
};

const tests = ['**/*.test.ts', '**/test/**'];

const throughPublicEntry = {
  regex: `^(\\.\\./)+(${[...referee, 'lexicon', 'notation', 'engine', 'scrabble-cli', 'words-\\w+'].join('|')})/src/`,
  message: 'Import another package by its name.',
};

function libraryRules([name, allowed]) {
  const upTheTable = {
    regex: `^@tilerack/(?!(${allowed.join('|')})$)`,
    message: `${name} may import only: ${allowed.join(', ') || 'nothing'}.`,
  };
  const noNode = {
    regex: `^(node:|(${builtinModules.join('|')})$)`,
    message: 'Libraries also run in browsers.',
  };
  const restrict = (...patterns) => ['error', { patterns: [throughPublicEntry, ...patterns] }];
  return [
    {
      files: [`packages/${name}/src/**`],
      ignores: tests,
      rules: {
        'no-restricted-imports': restrict(upTheTable, noNode),
        'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'],
      },
    },
    ...(name === 'words-*'
      ? [
          {
            files: ['packages/words-*/src/**/node*.ts'],
            ignores: tests,
            rules: { 'no-restricted-imports': restrict(upTheTable) },
          },
        ]
      : []),
  ];
}

export default defineConfig(
  { ignores: ['**/dist', 'site', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      'no-restricted-imports': ['error', { patterns: [throughPublicEntry] }],
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    rules: {
      // Indexing is checked by the compiler; `!` marks the indexes that are known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Counts are plain objects keyed by tile.
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  Object.entries(mayImport).flatMap(libraryRules),
);
