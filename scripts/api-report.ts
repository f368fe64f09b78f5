// Compares each library's built types with its report in `api/`. `--update` rewrites the reports.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import type { ExtractorLogLevel } from '@microsoft/api-extractor';
import { ROOT } from './commands.js';
import { scratchFolder } from './tarballs.js';
import { type EntryPoint, entryPoints, workspacePackages } from './workspace.js';

const update = process.argv.includes('--update');
const entries = workspacePackages().flatMap(entryPoints);
const scratch = scratchFolder();
const ignored = { logLevel: 'none' as ExtractorLogLevel, addToApiReportFile: false };

function configFor({ owner, specifier, types }: EntryPoint): ExtractorConfig {
  const reportFolder = join(owner.path, 'api');
  if (update) mkdirSync(reportFolder, { recursive: true });
  const compilerOptions = { target: 'ES2022', module: 'NodeNext', skipLibCheck: true, types: [] };
  return ExtractorConfig.prepare({
    configObject: {
      projectFolder: owner.path,
      mainEntryPointFilePath: types,
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: specifier.split('/').at(-1),
        reportFolder,
        reportTempFolder: scratch,
        // What an export mentions is part of the surface, named or not.
        includeForgottenExports: true,
      },
      newlineKind: 'lf',
      // Typedoc checks the comments.
      messages: { extractorMessageReporting: { default: ignored } },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(owner.path, 'package.json'),
  });
}

const configs = entries.map(configFor);
const compilerState = CompilerState.create(configs[0]!, {
  additionalEntryPoints: entries.map(({ types }) => types),
  typescriptCompilerFolder: join(ROOT, 'node_modules/typescript'),
});
const failed = entries.filter((_, index) => {
  const { succeeded } = Extractor.invoke(configs[index]!, {
    compilerState,
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback: (message) => {
      message.handled = message.logLevel === 'info' || message.logLevel === 'verbose';
    },
  });
  return !succeeded;
});

if (failed.length > 0) {
  console.error(`The surface of ${failed.map(({ specifier }) => specifier).join(', ')} changed.`);
  console.error('If that is meant, run `npm run api:update`, and add a changeset.');
  process.exitCode = 1;
}
