import { tsImport } from 'tsx/esm/api';
import { Comment, Converter } from 'typedoc';

const { workspacePackages } = await tsImport('./scripts/workspace.ts', import.meta.url);
const libraries = workspacePackages().filter(
  ({ manifest }) => !manifest.private && manifest.exports?.['.'],
);

/** Names each module after its package, and not after the path of its entry file. */
function nameModulesAfterPackages({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children ?? []) {
      const { name, description } = libraries.find(
        ({ folder }) => module.name === `${folder}/src`,
      ).manifest;
      module.name = name;
      module.comment ??= new Comment([{ kind: 'text', text: description }]);
    }
  });
}

export default {
  name: 'Tilerack',
  entryPoints: libraries.map(({ folder }) => `packages/${folder}/src/index.ts`),
  projectDocuments: ['docs/*.md'],
  out: 'site',
  logLevel: 'Warn',
  plugin: [nameModulesAfterPackages],
  disableSources: true,
  excludePrivate: true,
  // What classes inherit from `Error` and the like.
  excludeExternals: true,
  validation: { notExported: true, invalidLink: true, notDocumented: true },
  packagesRequiringDocumentation: libraries.map(({ manifest }) => manifest.name),
  treatWarningsAsErrors: true,
};
