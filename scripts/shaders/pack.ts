// Packs the shaders for shipping. Linked shaders repeat most of their declarations, further apart
// than gzip looks back, so each is kept once, under short names that are the same in every shader.

import { MAX_DECLARATIONS, NO_STEP, SEPARATOR } from '../../src/gpu/shader-pack.ts';
import { fileOf } from './glsl.ts';
import {
  dropBareBlocks,
  dropBrackets,
  dropUnused,
  inlineTemporaries,
  sinkDeclarations,
} from './tidy-glsl.ts';
import type { Linked } from './wgsl.ts';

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
const TEMPORARY = /^(_e\d|_tmp_return|local(_|$)|loop_init)/;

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
    .replaceAll(/(\b\d+\.)0\b|\b0(\.\d)|,(?=[})])|\+0u\b|\.xyzw\b|return;(?=\}$)/g, '$1$2')
    .replaceAll(/\b0x[\da-f]+/g, (hex) => String(Number(hex)))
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
    // A number beside a vector needs no vector made of it first.
    .replaceAll(/(?<= [/+-] )vec\d\(([\w.]+)\)|\bvec\d\(([\d.]+)\)(?= [/+-] )/g, '$1$2')
    .replaceAll(/(?<=textureLod\(\w+, )vec2(?=\()/g, '')
    .replaceAll(/\b(_vs2fs|_fs2p)_location/g, (_, stage) =>
      stage === '_vs2fs' ? 'varying' : 'output',
    );
  const tidy = dropBareBlocks(sinkDeclarations(inlineTemporaries(shared))).replaceAll(
    /^ *([\w.]+) = \((?:\1|\(\1\)) ([+*-]) (.*)\);$/gm,
    '$1 $2= $3;',
  );
  const plain = dropBrackets(minify(tidy)).replaceAll(/-\(([\w.]+)\)/g, '-$1');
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

/** What a declaration of either language defines, in a shader: the same for two that belong side by side. */
function subjectOf(declaration: string, shader: string): string {
  if (declaration.startsWith('void main')) return shader;
  const stage = /^@(vert|frag)/.exec(declaration)?.[1];
  if (stage) return `${shader}.${stage}`;
  const resource = /^(@group|@compute|uniform|flat|in|out)\b/.exec(declaration)?.[1];
  return resource ?? /^\w+ (\w+)[({]/.exec(declaration)?.[1] ?? declaration;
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

/** Names each field with the first short name that no other field of the same struct has. */
function fieldNamer(wgsl: string): (field: string) => string {
  const series = namer(LOWER.replaceAll(/[xyzwrgba]/g, ''), UPPER);
  const structs = [...new Set(wgsl.match(/\bstruct \w+\{[^}]*/g))].map((struct) =>
    [...struct.matchAll(/(\w+):/g)].map(([, field]) => baseOf(field!)),
  );
  const given = new Map<string, string>();
  for (const field of new Set(structs.flat())) {
    const beside = structs.filter((fields) => fields.includes(field)).flat();
    const taken = new Set(beside.map((other) => given.get(other)));
    let number = 0;
    while (taken.has(series(String(number)))) number++;
    given.set(field, series(String(number)));
  }
  return (field) => given.get(field) ?? field;
}

/** Shortens the names that the WGSL declares, in a declaration of either language. */
function renamer(wgsl: string, kept: readonly string[]): (declaration: string) => string {
  const declared = (pattern: RegExp): Set<string> =>
    new Set([...wgsl.matchAll(pattern)].map((match) => (match[1] ?? match[2])!));
  const globals = declared(/\b(?:fn|struct|const) (\w+)/g);
  const values = declared(/\b(?:let|var) (\w+)|(\w+):/g);
  const isSwizzle = (name: string): boolean => /^([xyzw]{1,4}|[rgba]{1,4})$/.test(name);
  const global = namer(UPPER, UPPER + LOWER);
  const field = fieldNamer(wgsl);

  return (declaration) => {
    // Named in order, a function's variables are much the same in both languages, and gzip finds the likeness.
    const local = namer(LOWER, '0123456789');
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
      return values.has(base) || TEMPORARY.test(name) ? local(name) : token;
    });
  };
}

/** A shader as its shortened declarations, under the name by which a back end asks for it. */
interface Short {
  pack: string;
  name: string;
  shader: string[];
}

/** The GLSL and then the WGSL of some shaders. */
function shortenAll(
  linked: readonly Linked[],
  glsl: ReadonlyMap<string, string>,
  rename: (declaration: string) => string,
): Short[] {
  const shorten = (shader: string[]): string[] => inlineConstants(shader).map(rename);
  const wgsl = linked
    .filter(({ only }) => only !== 'webgl2')
    .map(({ pack, name, code }) => ({ pack, name, shader: shorten(split(squeeze(minify(code)))) }));
  const programs = linked
    .filter(({ only }) => only !== 'webgpu')
    .flatMap((each) =>
      ['vert', 'frag'].map((ending) => ({
        pack: each.pack,
        name: `${each.name}.${ending}`,
        shader: shorten(squeezeGlsl(glsl.get(`${fileOf(each)}.${ending}`)!)),
      })),
    );
  return [...programs, ...wgsl];
}

/** A function's two versions lie side by side. GLSL decides the order, as it needs what is used to come first. */
function declarationsOf(shaders: readonly Short[]): string[] {
  const subjects = new Map<string, string>();
  for (const { name, shader } of shaders)
    for (const each of shader) if (!subjects.has(each)) subjects.set(each, subjectOf(each, name));
  return [...new Set(subjects.values())].flatMap((subject) =>
    [...subjects.keys()].filter((each) => subjects.get(each) === subject),
  );
}

/** A pack's module. A feature's leaves out the declarations that it shares with the `core`. */
function writePack(name: string, shaders: readonly Short[], core: readonly string[]): string {
  const own = declarationsOf(shaders).filter((each) => !core.includes(each));
  const all = [...core, ...own];
  if (all.length > MAX_DECLARATIONS) throw new RangeError(`${name} has too many declarations.`);
  const rowOf = ({ name: key, shader }: Short): string => {
    const numbers = shader.map((each) => all.indexOf(each));
    // Steps forward are small, and so pack well.
    if (core.length === 0) numbers.sort((a, b) => a - b);
    const steps = numbers.map(
      (number, i) => (number - (numbers[i - 1] ?? 0) + MAX_DECLARATIONS) % MAX_DECLARATIONS,
    );
    return `    "${key}": ${JSON.stringify(String.fromCharCode(...steps.map((step) => step + NO_STEP)))},`;
  };
  return `// Written by \`npm run shaders\` from \`shaders/\`.

export const ${name} = {
  declarations: ${JSON.stringify(own.join(SEPARATOR))},
  shaders: {
${shaders.map(rowOf).join('\n')}
  } as Record<string, string>,
};
`;
}

/** The files of `src/gpu/generated`, by name, given the GLSL files by name. */
export function packShaders(
  linked: readonly Linked[],
  glsl: ReadonlyMap<string, string>,
): Map<string, string> {
  const rename = renamer(
    linked.map(({ code }) => minify(code)).join(''),
    linked.flatMap(({ bindings }) => Object.keys(bindings)),
  );
  const inPack = (name: string): Short[] =>
    shortenAll(
      linked.filter(({ pack }) => pack === name),
      glsl,
      rename,
    );
  const own = inPack('shaders');
  const files = new Map([['shaders.ts', writePack('CORE', own, [])]]);
  const features = new Set(['variants', ...linked.map(({ pack }) => pack)]);
  features.delete('shaders');
  for (const pack of features)
    files.set(
      `${pack}.ts`,
      writePack(`${pack.toUpperCase()}_SHADERS`, inPack(pack), declarationsOf(own)),
    );
  return files;
}
