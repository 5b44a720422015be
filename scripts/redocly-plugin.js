// Gives Redocly's lint and bundle the contract's paths, so that no central list has to name them.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/**
 * A reference to each top-level key that starts with a slash, in any YAML file under the folder.
 * @param {string} folder
 */
function collectPaths(folder) {
  /** @type {Record<string, { $ref: string }>} */
  const paths = {};
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.yaml'),
  );
  for (const file of files.map((name) => name.replaceAll(sep, '/')).sort()) {
    for (const [, path = ''] of readFileSync(join(folder, file), 'utf8').matchAll(
      /^['"]?(\/[^\s'"]*)['"]?:/gm,
    )) {
      if (paths[path]) throw new Error(`${path} is described in both ${file} and ${paths[path].$ref}`);
      paths[path] = { $ref: `${file}#/${path.replaceAll('/', '~1')}` };
    }
  }
  return paths;
}

const addPaths = () => ({
  /** @type {(root: { paths: object }, context: { location: { source: { absoluteRef: string } } }) => void} */
  Root(root, { location }) {
    root.paths = collectPaths(dirname(location.source.absoluteRef));
  },
});

export default () => ({ id: 'yinzheng', preprocessors: { oas3: { 'collect-paths': addPaths } } });
