import { readManifest, workspacePackages } from '../../scripts/workspace.js';
import { ROOT } from '../../scripts/commands.js';
import { readText } from './pages.js';

const packages = workspacePackages().map(({ manifest }) => manifest);
const isPublished = (name: string) => packages.some((each) => each.name === name && !each.private);
const hasScript = (name: string, script: string) =>
  [readManifest(ROOT), ...packages].some((each) => each.name === name && each.scripts?.[script]);
const ciRuns = (script: string) =>
  new RegExp(`npm (run --silent )?${script}(?![\\w:])`).test(readText('.ci/run'));

/** Scripts that CI leaves out, and why. They need only exist. */
const LEFT_OUT: Record<string, string> = {
  'api:update': 'rewrites what check:api checks',
  format: 'rewrites what lint checks',
  picture: 'rewrites the picture',
  'picture:web': 'rewrites the picture',
  'check:kills': 'the long form of a test',
  'check:hosting': 'the long form of two tests',
  'bench:hosting': 'timed',
  'check:obscenities': 'the long form of a test',
  'check:duplicate': 'the long form of two tests',
  'bench:duplicate': 'timed',
  'check:links': 'the long form of a test',
  'check:languages': 'the long form of a test',
  'check:limits': 'the long form of a test',
  'check:games': 'the long form of several tests',
  'check:puzzles': 'takes many minutes',
  'check:reasons': 'takes many minutes',
  'check:git': 'run by the release workflow',
  lint: 'its two parts are run',
  'build:js': 'run by the install from git',
  bench: 'timed',
  'bench:web': 'timed',
  'word-coverage': 'needs frequency lists',
  'train:leaves': 'takes many minutes',
  'train:wins': 'takes many minutes',
};

/** The commands that install or build, which no test can run as written, and what stands for each. */
const SETUP_COMMANDS: [RegExp, (...parts: string[]) => boolean][] = [
  [/^node -e 0$/, () => readText('packages/scrabble-cli/bench/measure.ts').includes("'-e', '0'")],
  [/^\.ci\/run$/, () => readText('.github/workflows/ci.yml').includes('run: .ci/run')],
  [
    /^npm (?:run )?([\w:-]+)(?: -- .*)?$/,
    (script) => hasScript('tilerack', script) && (ciRuns(script) || script in LEFT_OUT),
  ],
  [
    /^(?:npx )?pnpm --filter (\S+) ([\w:]+)(?: .*)?$/,
    (name, script) => hasScript(name, script) && script in LEFT_OUT,
  ],
  [/^pnpm (train:\w+|suite)(?: --.*)?$/, (script) => hasScript('@tilerack/engine', script)],
  // `check:packages` installs the tarballs, runs the examples and applies the changesets.
  [/^npm install(?: --global)? (@.*?)(?: ws)?$/, (names) => names.split(' ').every(isPublished)],
  [/^npm install$/, () => ciRuns('check:packages')],
  [
    /^npm install (-g --install-links )?--allow-git=root URL$/,
    () =>
      readText('scripts/check-packages.ts').includes('--allow-git=root') &&
      readText('.github/workflows/release.yml').includes('run: npm run check:git'),
  ],
  [/^npx changeset( status)?$/, () => ciRuns('check:packages')],
  [/^npx pnpm --filter @tilerack\/NAME add …$/, () => true],
  [/^npx vitest run (\S+) -t \S+$/, (file) => readText(file) !== ''],
];

/** Whether a command that does not run `scrabble` is known, and names only what exists. */
export function isAccountedFor(command: string) {
  return SETUP_COMMANDS.some(([pattern, holds]) => {
    const match = pattern.exec(command);
    return match !== null && holds(...match.slice(1));
  });
}
