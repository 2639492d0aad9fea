// Shaders are shipped as text, which no JavaScript minifier touches.

/** A struct, a constant or a function at the top level of naga's GLSL. */
const DECLARATION =
  /^(?:struct (\w+) \{\n[^}]*\};|const \w+ (\w+) = .*|\w+ (\w+)\(.*\) \{\n(?: .*\n)*\})\n/gm;

/** A name that is being declared inside a function: it follows a type. naga gives no two things one name. */
const LOCAL = /(?<=\w (?<!\b(?:return|case) ))\w+(?= =|[;,)[])/g;

/** naga writes both stages' declarations into each stage. */
function dropUnused(glsl: string): string {
  const kept = glsl.replaceAll(DECLARATION, (whole, ...names: (string | undefined)[]) => {
    const name = names.find(Boolean)!;
    return name === 'main' || glsl.split(new RegExp(`\\b${name}\\b`)).length > 2 ? whole : '';
  });
  return kept === glsl ? glsl : dropUnused(kept);
}

/** Numbers each function's parameters and variables afresh, so that it reads the same wherever it is. */
function renumber(glsl: string): string {
  return glsl.replaceAll(DECLARATION, (whole, _struct, _constant, isFunction?: string) => {
    if (!isFunction) return whole;
    const locals = [...new Set(whole.match(LOCAL))];
    return whole.replaceAll(/(?<![.\w])\w+/g, (word) =>
      locals.includes(word) ? `_${locals.indexOf(word)}` : word,
    );
  });
}

/** WGSL or GLSL without comments or needless space. Space stays between signs and round angle brackets. */
export function squeeze(code: string): string {
  return code
    .replaceAll(/\/\/.*/g, '')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ ?([,;:*/?{}()]) ?/g, '$1')
    .replaceAll(/(?<![>+-]) ?([+-]?=|[+-]) (?![+-])/g, '$1')
    .replaceAll(/(\d\.)0\b/g, '$1');
}

/** One stage of generated GLSL, as small as it safely goes. */
export function squeezeGlsl(glsl: string): string {
  const [version, ...lines] = renumber(dropUnused(glsl)).split('\n');
  const code = lines.join('\n').replaceAll(/_group_0_binding_0_([vf])s/g, '_$1');
  return `${version}\n${squeeze(code)}`;
}
