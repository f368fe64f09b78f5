import { readFileSync } from 'node:fs';
import { Comment, Converter } from 'typedoc';

/** Names each module after its package, and not after the path of its entry file. */
function nameModulesAfterPackages({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children ?? []) {
      const manifest = new URL(`packages/${module.name}/../package.json`, import.meta.url);
      const { name, description } = JSON.parse(readFileSync(manifest, 'utf8'));
      module.name = name;
      module.comment ??= new Comment([{ kind: 'text', text: description }]);
    }
  });
}

export default {
  name: 'Tilerack',
  entryPoints: ['packages/*/src/index.ts'],
  exclude: ['packages/scrabble-cli/**'],
  projectDocuments: ['docs/*.md'],
  out: 'site',
  plugin: [nameModulesAfterPackages],
  disableSources: true,
  excludePrivate: true,
  // What classes inherit from `Error` and the like.
  excludeExternals: true,
  validation: { notExported: true, invalidLink: true, notDocumented: true },
  treatWarningsAsErrors: true,
};
