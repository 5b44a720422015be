// An ESLint rule: the folders and top-level files of one module do not import each other in a cycle.
// Unlike import-x/no-cycle, it counts imports of types, and a cycle that passes through different files of a folder.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/**
 * The folder or top-level file of `root` that holds `path`, or '..' if it lies outside.
 * @type {(root: string, path: string) => string}
 */
const partOf = (root, path) => (relative(root, path).split(sep)[0] || 'index').replace(/\.[jt]sx?$/, '');

/** @type {(file: string, text: string) => { path: string, start: number }[]} */
const importsIn = (file, text) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ path: resolve(dirname(file), fileName), start: pos }));

/** @typedef {{ from: string, to: string }[]} Edges */
/** @type {Map<string, Edges>} */
const edgesByRoot = new Map();

/** @param {string} root */
function edgesIn(root) {
  const edges =
    edgesByRoot.get(root) ??
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.[jt]sx?$/.test(name))
      .map((name) => join(root, name))
      .flatMap((file) =>
        importsIn(file, readFileSync(file, 'utf8')).map(({ path }) => ({
          from: partOf(root, file),
          to: partOf(root, path),
        })),
      );
  edgesByRoot.set(root, edges);
  return edges;
}

/**
 * The shortest chain of imports from `start` to `goal`, if there is one.
 * @type {(edges: Edges, start: string, goal: string) => string[] | undefined}
 */
function findChain(edges, start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [part, chain] of chains)
    for (const { from, to } of edges) if (from === part && !chains.has(to)) chains.set(to, [...chain, to]);
  return chains.get(goal);
}

/**
 * Its option lists the folders to check. One may lie inside another.
 * @type {import('eslint').Rule.RuleModule}
 */
export const noFolderCycles = {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      /** @type {string[]} */
      const folders = context.options[0];
      const roots = folders
        .map((folder) => resolve(folder))
        .filter((folder) => filename.startsWith(folder + sep));
      for (const root of roots) {
        const from = partOf(root, filename);
        for (const { path, start } of importsIn(filename, sourceCode.text)) {
          const to = partOf(root, path);
          const back = to !== from && findChain(edgesIn(root), to, from);
          if (back)
            context.report({
              loc: sourceCode.getLocFromIndex(start),
              message: `Import cycle: ${[from, ...back].join(' → ')}. Move what they share below both.`,
            });
        }
      }
    },
  }),
};
