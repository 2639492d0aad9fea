// Packs the shaders for shipping. Linked shaders repeat most of their declarations, further apart
// than gzip looks back, so each is kept once, under short names that are the same in every shader.

import { dropBrackets, dropUnused, inlineTemporaries } from './tidy-glsl.ts';
import { linkShader, listShaders } from './wgsl.ts';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
/** GLSL is packed with WGSL's names for these, which makes a function's two versions more alike. */
const WGSL_TYPES: Record<string, string> = {
  float: 'f32',
  uint: 'u32',
  vec2: 'vec2f',
  vec3: 'vec3f',
  vec4: 'vec4f',
};
const ENTRY_POINTS = ['main', 'vertex', 'fragment'];
/** The variables that naga adds. */
const TEMPORARY = /^(_e\d|local(_|$)|loop_init)/;

/** Keeps a space only where two tokens would run together, and a line's end only after a directive. */
const minify = (source: string): string =>
  source
    .replaceAll(/^(?!#)(.*)\n/gm, '$1 ')
    .replaceAll(/ +/g, ' ')
    .replaceAll(/(?<=\w) (?=\w)|(?<=-) (?=-)|(?<=>) (?==)|( )/g, (space, isSpare) =>
      isSpare ? '' : space,
    );

/** Numbers lose their needless zeros, lists their last commas, and swizzles are all in xyzw, as naga's are. */
const squeeze = (source: string): string =>
  source
    .replaceAll(/(\b\d+\.)0\b|\b0(\.\d)|,(?=[})])|\+0u\b|return;(?=\}$)/g, '$1$2')
    .replaceAll(/\.[rgba]{1,4}\b/g, (swizzle) =>
      swizzle.replaceAll(/\w/g, (lane) => 'xyzw'['rgba'.indexOf(lane)]!),
    );

/** naga writes each loop as an endless one, with a flag that skips its step the first time round. */
const restoreLoops = (glsl: string): string =>
  glsl
    .replaceAll(/while\(true\)\{if\(([^{};]+)\)\{\}else\{break;\}/g, 'while($1){')
    .replaceAll(
      /bool (\w+)=true;while\(true\)\{if\(!\1\)\{([^{};]+);\}\1=false;if\(([^{};]+)\)\{\}else\{break;\}/g,
      'for(;$3;$2){',
    );

/** It writes `&&` and `||` as branches that set a flag, which is then read once. */
function restoreConditions(glsl: string): string {
  const restored = glsl
    .replaceAll(/if\(([^{};?|]+)\)\{(local\w*)=([^{};?|]+);\}else\{\2=false;\}/g, '$2=$1&&$3;')
    .replaceAll(/if\(!\(([^{};?()]+)\)\)\{(local\w*)=([^{};?]+);\}else\{\2=true;\}/g, '$2=$1||$3;');
  // A flag that is set and at once tested needs no name.
  const inlined = restored.replaceAll(
    /bool (local\w*)=false;((?:(?!\b\1\b).)*)\b\1=([^{};]+);(if\(|return )\1(?=\)\{|;)/g,
    '$2$4$3',
  );
  return inlined === glsl ? glsl : restoreConditions(inlined);
}

function squeezeGlsl(glsl: string): string[] {
  // One block of uniforms serves both stages.
  const shared = glsl
    .replaceAll(/_group_0_binding_0_[vf]s/g, 'uniforms')
    .replaceAll(/Uniforms_block_\w+/g, 'Block')
    .replaceAll('smooth ', '')
    // A vector divided by a number needs no vector made of that number first.
    .replaceAll(/(?<= \/ )vec\d\(([\d.]+)\)/g, '$1')
    .replaceAll(/\b(_vs2fs|_fs2p)_location/g, (_, stage) =>
      stage === '_vs2fs' ? 'varying' : 'output',
    );
  const plain = dropBrackets(minify(inlineTemporaries(shared))).replaceAll(/-\(([\w.]+)\)/g, '-$1');
  const [version, ...rest] = dropUnused(split(squeeze(restoreLoops(restoreConditions(plain)))));
  const macros = Object.entries(WGSL_TYPES).map(([type, name]) => `#define ${name} ${type}\n`);
  const respell = (each: string): string =>
    each.replaceAll(/\b(float|uint|vec\d)\b/g, (type) => WGSL_TYPES[type]!);
  return [version + macros.join(''), ...rest.map(respell)];
}

/** The top-level declarations of minified source. */
function split(source: string): string[] {
  const declarations = [''];
  let depth = 0;
  for (const [token] of source.matchAll(/\};|[{};\n]|[^{};\n]+/g)) {
    declarations.push(declarations.pop() + token);
    depth += Number(token === '{') - Number(token.startsWith('}'));
    if (depth === 0 && /[;}\n]$/.test(token)) declarations.push('');
  }
  return declarations.filter(Boolean);
}

/** Puts plain numbers in place of the constants that name them. */
function inlineConstants(shader: string[]): string[] {
  const CONSTANT = /^const (?:\w+ )?(\w+)=([\d.]+u?);$/;
  const values = new Map(
    shader.map((each) => CONSTANT.exec(each)?.slice(1) ?? []).map(([name, value]) => [name, value]),
  );
  return shader
    .filter((each) => !CONSTANT.test(each))
    .map((each) => each.replaceAll(/\b[A-Z]\w*/g, (name) => values.get(name) ?? name));
}

/** naga tells apart variables of one name by a suffix, and numbers its temporaries. */
const baseOf = (name: string): string => name.replace(/_\d*$|(?<=^_e)\d+$/, '');

/** The function or struct that a declaration of either language defines; itself for anything else. */
function subjectOf(declaration: string): string {
  const name = /^\w+ (\w+)[({]/.exec(declaration)?.[1];
  return name && name !== 'main' ? baseOf(name) : declaration;
}

/** Gives each name that it is shown the next of a series of short ones. */
function namer(first: string, second: string): (name: string) => string {
  const given = new Map<string, string>();
  return (name) => {
    const round = Math.floor(given.size / first.length);
    const short = first[given.size % first.length]! + (round > 0 ? second[round - 1]! : '');
    if (!given.has(name)) given.set(name, short);
    return given.get(name)!;
  };
}

/** Shortens the names that the WGSL declares, in a declaration of either language. */
function renamer(wgsl: string, kept: readonly string[]): (declaration: string) => string {
  const declared = (pattern: RegExp): Set<string> =>
    new Set([...wgsl.matchAll(pattern)].map((match) => (match[1] ?? match[2])!));
  const globals = declared(/\b(?:fn|struct|const) (\w+)/g);
  const values = declared(/\b(?:let|var) (\w+)|(\w+):/g);
  const isSwizzle = (name: string): boolean => /^([xyzw]{1,4}|[rgba]{1,4})$/.test(name);
  const global = namer(UPPER, UPPER + LOWER);
  const field = namer(LOWER.replaceAll(/[xyzwrgba]/g, ''), UPPER);

  // A function's variables get the same names in both languages, so that gzip finds the likeness.
  const locals = new Map<string, (name: string) => string>();

  return (declaration) => {
    const subject = subjectOf(declaration);
    if (!locals.has(subject)) locals.set(subject, namer(LOWER, '0123456789'));
    const seen: string[] = [];
    const local = (name: string, base: string): string => {
      if (!seen.includes(name)) seen.push(name);
      const alike = seen.filter((each) => baseOf(each) === base);
      return locals.get(subject)!(`${base} ${alike.indexOf(name)}`);
    };
    const isStruct = declaration.startsWith('struct');
    const tokens = /(@builtin\(|[@.])?\b([a-z_]\w*)(\(?)/gi;
    return declaration.replace(tokens, (token, before = '', name: string, call: string) => {
      const base = baseOf(name);
      if (before.startsWith('@')) return token;
      if ((before || isStruct) && values.has(base))
        return isSwizzle(base) ? token : before + field(base) + call;
      if (before || kept.includes(name)) return token;
      if (call || /^[A-Z]/.test(name))
        return globals.has(base) && !ENTRY_POINTS.includes(base) ? global(base) + call : token;
      return values.has(base) || TEMPORARY.test(name) ? local(name, base) : token;
    });
  };
}

/** The source of `src/gpu/generated/shaders.ts`, given the GLSL files by name. */
export async function packShaders(glsl: ReadonlyMap<string, string>): Promise<string> {
  const paths = listShaders().filter((path) => /^(draw|webgpu|webgl2)\//.test(path));
  const linked = await Promise.all(paths.map(linkShader));
  const rename = renamer(
    linked.map(({ code }) => minify(code)).join(''),
    linked.flatMap(({ bindings }) => Object.keys(bindings)),
  );
  const shorten = (shader: string[]): string[] => inlineConstants(shader).map(rename);
  const wgsl = linked.flatMap(({ code }, i) => {
    const [folder, name] = paths[i]!.split(/[/.]/);
    return folder === 'webgl2' ? [] : { name, shader: shorten(split(squeeze(minify(code)))) };
  });
  const programs = [...glsl].map(([name, source]) => ({
    name,
    shader: shorten(squeezeGlsl(source)),
  }));

  // A function's two versions lie side by side. GLSL decides the order, as it needs what is used to come first.
  const bySubject = new Map<string, Set<string>>();
  for (const each of [...programs, ...wgsl].flatMap(({ shader }) => shader))
    bySubject.set(subjectOf(each), (bySubject.get(subjectOf(each)) ?? new Set<string>()).add(each));
  const declarations = [...bySubject.values()].flatMap((alike) => [...alike]);
  const rowOf = ({ name, shader }: (typeof wgsl)[number]): string => {
    const numbers = shader.map((each) => declarations.indexOf(each)).sort((a, b) => a - b);
    return `  "${name}": [${numbers.map((number, i) => number - (numbers[i - 1] ?? 0)).join()}],`;
  };
  return `// Written by \`npm run shaders\` from \`shaders/\`. sourceOf makes a shader of these declarations.

export const DECLARATIONS: readonly string[] = ${JSON.stringify(declarations, null, 2)};

export const WGSL: Record<string, number[]> = {
${wgsl.map(rowOf).join('\n')}
};

export const GLSL: Record<string, number[]> = {
${programs.map(rowOf).join('\n')}
};
`;
}
