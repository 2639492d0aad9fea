import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseSync } from 'vite';

/** Each name that a module exports, with the doc comment over its declaration; `''` if it has none. */
export function exportsOf(path: string): Map<string, string> {
  const code = readFileSync(path, 'utf8');
  const { program, comments } = parseSync(path, code);
  const found = new Map<string, string>();
  const from = (source: { value: string }) => exportsOf(resolve(dirname(path), source.value));

  for (const node of program.body) {
    if (node.type === 'ExportAllDeclaration')
      for (const [name, doc] of from(node.source)) found.set(name, doc);
    if (node.type !== 'ExportNamedDeclaration') continue;
    const { declaration, source, specifiers } = node;
    const above = comments.find(({ end }) => end + 1 === node.start)?.value ?? '';
    const doc = above.startsWith('*') ? above.replaceAll(/[\s*]+/g, ' ').trim() : '';
    const passedOn = source && from(source);
    for (const { local, exported } of specifiers) {
      if ('name' in local && 'name' in exported)
        found.set(exported.name, passedOn?.get(local.name) ?? doc);
    }
    const declared =
      declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    // Of a function's overloads, the first has the comment.
    for (const each of declared)
      if (each?.id && 'name' in each.id && !found.has(each.id.name)) found.set(each.id.name, doc);
  }
  return found;
}
