// Chromium without the built-ins and web APIs that Chrome 109 or Safari 15.4 lacks.
import { compatData, lackedBy } from '../../scripts/lib/browsers';

/** Pairs of an owner's path and a member's name. An empty path is the global object. */
function newerFeatures() {
  const { api, javascript } = compatData();
  const found = [];
  for (const [path, group] of [
    ['', api],
    ['', javascript.builtins],
    ['Intl', javascript.builtins.Intl],
  ]) {
    for (const [name, feature] of Object.entries(group)) {
      if (lackedBy(feature)) found.push([path, name]);
      for (const [member, detail] of Object.entries(feature))
        if (lackedBy(detail)) found.push([name === 'Window' ? '' : name, member]);
    }
  }
  return found;
}

function remove(features) {
  // The tests themselves wait with it.
  globalThis.testIdleCallback ??= globalThis.requestIdleCallback?.bind(globalThis);
  const scope = { ...Object.fromEntries(features.map(([path]) => [path, globalThis[path]])), '': globalThis };
  scope.TypedArray = Object.getPrototypeOf(Uint8Array);
  for (const [path, member] of features) {
    // The tests read the page's texts with it.
    if (member === 'checkVisibility') continue;
    // `Response.json` is new, and the method of that name is not.
    const [name, isStatic] = [member.replace(/_static$/, ''), member.endsWith('_static')];
    for (const owner of [scope[path], !isStatic && scope[path]?.prototype])
      if (owner) Reflect.deleteProperty(owner, name);
  }
}

/** For every page of the context that opens from now on, and for their workers. */
export async function makeOldest(context) {
  const script = `(${remove})(${JSON.stringify(newerFeatures())});\n`;
  await context.addInitScript(script);
  await context.route(/\/assets\/[^/]*worker[^/]*\.m?js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
