// An ESLint rule: code that runs in a browser uses no built-in or web API that an oldest browser lacks.
import { compatData, lackedBy, newerInPattern } from './browsers.js';

/** @typedef {Parameters<import('eslint').SourceCode['getScope']>[0]} SyntaxNode */

/** From TypeScript's name for an interface to MDN's. */
const mdnName = (/** @type {string} */ name) =>
  name
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^(?:Big)?(?:Uint|Int|Float)\d+(?:Clamped)?Array$/, 'TypedArray');

/** @param {string} owner */
function featuresOf(owner) {
  const { api, javascript } = compatData();
  return api[owner] ?? javascript.builtins?.[owner] ?? javascript.builtins?.Intl?.[owner];
}

/** @type {(owner: string, member: string) => import('./browsers.js').Feature | undefined} */
function memberOf(owner, member) {
  const features = featuresOf(owner) ?? featuresOf(mdnName(owner));
  const names = [member, `${member.replace(/^on/, '')}_event`];
  return names.map((name) => features?.[name] ?? featuresOf(mdnName(owner))?.[name]).find(Boolean);
}

const globalNamed = (/** @type {string} */ name) => featuresOf(name) ?? memberOf('Window', name);

/**
 * A type's name and its ancestors'. MDN lists a mixin's members under the interfaces that include it.
 * @param {import('typescript').Type} type
 * @returns {string[]}
 */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  return [type.getSymbol()?.name ?? '', ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

/** @type {import('eslint').Rule.RuleModule} */
export const oldestBrowsers = {
  meta: {
    type: 'problem',
    messages: { lacks: '{{name}} is missing from {{browser}} (scripts/lib/browsers.js).' },
  },
  create(context) {
    const { sourceCode } = context;
    /** @type {{ program: import('typescript').Program, getTypeAtLocation(node: object): import('typescript').Type }} */
    const services = sourceCode.parserServices;
    const checker = services.program.getTypeChecker();

    /** @type {(node: SyntaxNode, data?: { name: string, browser?: string }) => void} */
    const report = (node, data) => void (data?.browser && context.report({ node, messageId: 'lacks', data }));

    /** @type {(object: SyntaxNode, key: SyntaxNode, isComputed: boolean) => void} */
    function checkMember(object, key, isComputed) {
      const name = key.type === 'Literal' ? String(key.value) : !isComputed && 'name' in key && key.name;
      if (!name) return;
      const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      const builtIn = (type.isUnion() ? type.types : [type])
        .flatMap((part) => checker.getApparentType(part).getProperty(name)?.declarations ?? [])
        .filter((declared) => services.program.isSourceFileDefaultLibrary(declared.getSourceFile()));
      if (builtIn.length === 0) return;
      // A static member, as in `URL.canParse`, is declared in a type without a name.
      const objectName = sourceCode.getText(object).split('.').at(-1) ?? '';
      const owners = [
        ...builtIn.map(({ parent }) => /** @type {{ name?: { text: string } }} */ (parent).name?.text ?? ''),
        ...namesOf(type),
        objectName,
      ];
      const isGlobalObject = owners.includes('Window') || owners.includes('globalThis');
      const feature = isGlobalObject
        ? globalNamed(name)
        : (featuresOf(objectName)?.[`${name}_static`] ??
          owners.map((owner) => memberOf(owner, name)).find(Boolean));
      report(key, { name, browser: lackedBy(feature) });
    }

    return {
      MemberExpression: ({ object, property, computed }) => checkMember(object, property, computed),
      ObjectPattern(pattern) {
        const object = (pattern.parent.type === 'VariableDeclarator' && pattern.parent.init) || pattern;
        for (const part of pattern.properties)
          if (part.type === 'Property') checkMember(object, part.key, part.computed);
      },
      Literal(node) {
        if ('regex' in node) report(node, newerInPattern(node.regex.pattern, node.regex.flags));
        else if (typeof node.value === 'string') report(node, newerInPattern(node.value));
      },
      TemplateElement: (node) => report(node, newerInPattern(node.value.raw)),
      Program(program) {
        const { through, variables } = sourceCode.getScope(program);
        for (const reference of [...through, ...variables.flatMap(({ references }) => references)]) {
          const { identifier } = reference;
          if ('isValueReference' in reference && !reference.isValueReference) continue;
          report(identifier, { name: identifier.name, browser: lackedBy(globalNamed(identifier.name)) });
        }
      },
    };
  },
};
