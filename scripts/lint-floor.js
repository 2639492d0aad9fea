// A lint rule that holds code to the oldest browsers that we support, by MDN's compatibility data.
// The compatibility plugins that exist need types to see a member such as `element.ariaLabel`, and
// oxlint gives a plugin none. So this goes by the member's name. The language itself is held by `lib`
// in tsconfig.json.

import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api } = require('@mdn/browser-compat-data');
const FLOOR = Object.entries(require('./browser-floor.json'));

/** A phone lacks some features whatever its age, so only the desktop's data says what is too new. */
const DESKTOPS = FLOOR.filter(([browser]) => browser !== 'ios');

/** The first browser of the floor that lacks a feature, if any does. */
function lackedBy({ __compat: { support } }) {
  const has = ([browser, oldest]) =>
    [support[browser]].flat().some((entry) => {
      if (entry.flags || entry.prefix || entry.alternative_name) return false;
      // A partial implementation is listed as removed in the version that completes it.
      if (entry.version_removed && !entry.partial_implementation) return false;
      return parseFloat(String(entry.version_added).replace('≤', '')) <= Number(oldest);
    });
  return DESKTOPS.find((browser) => !has(browser))?.join(' ');
}

const membersOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');

/** By name, the browser that lacks a member. A name that any interface has had for longer is left out. */
function listNewMembers() {
  const members = Object.values(api)
    .filter((feature) => !lackedBy(feature))
    .flatMap(membersOf)
    .map(([name, member]) => [name, lackedBy(member)]);
  const old = new Set(members.filter(([, browser]) => !browser).map(([name]) => name));
  // A single word, such as `bytes`, is far more likely to be a field of our own.
  return new Map(members.filter(([name]) => !old.has(name) && /[a-z][A-Z]/.test(name)));
}

const NEW_MEMBERS = listNewMembers();
const OWNERS = {
  window: 'Window',
  globalThis: 'Window',
  document: 'Document',
  navigator: 'Navigator',
};

function lackOfMember(owner, name) {
  // WebGPU is above the floor on purpose: the probe asks for it, and WebGL2 stands in.
  if (name === 'gpu') return undefined;
  const feature = Object.hasOwn(OWNERS, owner)
    ? api[OWNERS[owner]][name]
    : api[owner]?.[`${name}_static`];
  return feature?.__compat ? lackedBy(feature) : NEW_MEMBERS.get(name);
}

/** Whether the code goes on to allow for a value's absence: `a?.b`, `a?.()`, `a ?? b`, `!a`, `typeof a`. */
function isOptional(node) {
  const { parent } = node;
  if (parent.type === 'ChainExpression') return isOptional(parent);
  if (parent.type === 'LogicalExpression') return parent.left === node;
  if (parent.type === 'UnaryExpression') return ['!', 'typeof'].includes(parent.operator);
  return parent.test === node || (parent.optional && (parent.object ?? parent.callee) === node);
}

export const browserFloor = {
  create(context) {
    const report = (node, name, browser) => {
      if (!browser || isOptional(node)) return;
      const message = `${browser} has no \`${name}\`. Do without it, or allow for its absence with \`?.\` or \`??\`.`;
      context.report({ node, message });
    };
    return {
      MemberExpression(node) {
        if (node.computed) return;
        report(node, node.property.name, lackOfMember(node.object.name, node.property.name));
      },
      'Program:exit'() {
        const scope = context.sourceCode.scopeManager.globalScope;
        const references = [...scope.through, ...scope.variables.flatMap((v) => v.references)];
        for (const { identifier: node } of references) {
          if (node.parent.type.startsWith('TS') && !node.parent.type.endsWith('Expression'))
            continue;
          const feature = api[node.name] ?? api.Window[node.name];
          if (feature?.__compat) report(node, node.name, lackedBy(feature));
        }
      },
    };
  },
};
