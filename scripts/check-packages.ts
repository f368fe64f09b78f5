// Tries the packages as their users get them: from tarballs, and from a git URL of the last commit.
import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run } from './commands.js';
import { playWholeGame } from './play-installed.js';
import { installInto, pack, scratchFolder } from './tarballs.js';
import { CLI, RUNTIME, withDependencies, workspacePackages } from './workspace.js';
import type { WorkspacePackage } from './workspace.js';

function checkTarball({ manifest }: WorkspacePackage, tarball: string, project: string): void {
  const { name } = manifest;
  const installed = join(project, 'node_modules', name);
  for (const file of ['LICENSE', 'README.md']) {
    assert(existsSync(join(installed, file)), `${name} has no ${file}.`);
  }
  run('publint', ['run', tarball, '--strict'], { quiet: true });
  if (!manifest.exports?.['.']) return;
  run('attw', [tarball, '--no-definitely-typed'], { quiet: true });
  const options = { cwd: project, quiet: true };
  run(process.execPath, ['--input-type=module', '--eval', `import '${name}'`], options);
  run(process.execPath, ['--input-type=commonjs', '--eval', `require('${name}')`], options);
}

function checkTarballs(): void {
  const packages = workspacePackages().filter(({ manifest }) => !manifest.private);
  const tarballs = pack(packages);
  const project = scratchFolder();
  installInto(project, tarballs);
  packages.forEach((each, index) => {
    const tarball = tarballs[index]!;
    checkTarball(each, tarball, project);
    console.log(`ok ${each.manifest.name}, ${Math.ceil(statSync(tarball).size / 1000)} kB`);
  });
  console.log(`ok a game from the tarballs: ${playWholeGame(project)}`);
}

function checkGitInstall(): void {
  const project = scratchFolder();
  installInto(project, [`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]);
  console.log(`ok a game from the git URL: ${playWholeGame(project)}`);
}

const wordLists = withDependencies(CLI, RUNTIME)
  .map(({ folder }) => folder)
  .filter((folder) => folder.startsWith('words-'));
assert.deepEqual(wordLists, ['words-en'], 'The command must bring the English list and no other.');

checkTarballs();
checkGitInstall();
