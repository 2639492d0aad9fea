// Takes out of naga's GLSL what a person would not have written. The minifiers at hand are not to be
// trusted with this: spglsl and shaderkit both turn `a - (b - c)` into `a - b - c`.

/** Puts each of naga's temporaries where it is used, if that is once and nothing is written between. */
export function inlineTemporaries(glsl: string): string {
  const lines = glsl.split('\n');
  const writes = (line: string): boolean => !/^ *\w+ \w+ = /.test(line) || line.includes('random2');
  for (let i = lines.length - 1; i >= 0; i--) {
    const [, name, value] = /^ *\w+ (_e\d+) = (.*);$/.exec(lines[i]!) ?? [];
    if (!name || writes(lines[i]!)) continue;
    const use = new RegExp(`\\b${name}\\b`, 'g');
    const rest = lines.slice(i + 1, lines.indexOf('}', i));
    const at = rest.findIndex((line) => line.search(use) >= 0);
    if (rest.join().match(use)?.length !== 1 || rest.slice(0, at).some(writes)) continue;
    lines[i + 1 + at] = rest[at]!.replace(use, `(${value})`);
    lines.splice(i, 1);
  }
  return lines.join('\n');
}

/** GLSL's operators, from the loosest to the tightest. Nothing is taken from round a `?:`. */
const PRECEDENCE = [
  '? :',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >=',
  '<< >>',
  '+ -',
  '* / %',
];
const TIGHTEST = PRECEDENCE.length;
const OPERAND_END = /[\w.)\]]$/;

/** How tightly a token binds what is beside it; -1 for one that only separates. */
function bindingOf(tokens: readonly string[], at: number): number {
  const token = tokens[at]!;
  if (/^([(),;=\]]|return ?)$/.test(token)) return -1;
  const isBinary = OPERAND_END.test(tokens[at - 1]!) && !/^return ?$/.test(tokens[at - 1]!);
  const level = PRECEDENCE.findIndex((operators) => operators.split(' ').includes(token));
  return isBinary && level >= 0 ? level : TIGHTEST;
}

/** Drops the brackets that precedence makes needless from minified GLSL. */
export function dropBrackets(glsl: string): string {
  const tokens: string[] = glsl.match(
    /return\b ?|\d[\d.]*(?:e-?\d+|u)?|\w+|[<>=!]=|<<|>>|&&|\|\||[^]/g,
  )!;
  /** For each open bracket: where it is, and the loosest operator directly inside it so far. */
  const open: { at: number; loosest: number }[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at] === '(') open.push({ at, loosest: TIGHTEST });
    else if (tokens[at] !== ')') {
      if (open.length > 0 && tokens[at] !== ']')
        open.at(-1)!.loosest = Math.min(open.at(-1)!.loosest, bindingOf(tokens, at));
    } else {
      const { at: start, loosest } = open.pop()!;
      const [before, after] = [bindingOf(tokens, start - 1), bindingOf(tokens, at + 1)];
      const isAlone = before < 0 && after < 0 && loosest >= 0;
      const isTighter = loosest > 0 && before < loosest && after <= loosest;
      const isSigned = tokens[start + 1] === '-' && !isAlone;
      const isNumber = /^\d/.test(tokens[at - 1]!) && tokens[at + 1] === '.';
      if (!(isAlone || isTighter) || isSigned || isNumber) continue;
      tokens.splice(at, 1);
      tokens.splice(start, 1);
      at -= 2;
      if (open.length > 0) open.at(-1)!.loosest = Math.min(open.at(-1)!.loosest, loosest);
    }
  }
  return tokens
    .map((token) => (token === 'return' ? 'return ' : token))
    .join('')
    .replaceAll(/ (?=\W)/g, '');
}

/** The declarations that `main` needs. naga writes out those of the other stage too. */
export function dropUnused(declarations: readonly string[]): string[] {
  return declarations.reduceRight<string[]>((kept, declaration) => {
    const name = /^(?:struct|const \w+|\w+) (\w+)[({=]/.exec(declaration)?.[1];
    const isUsed = (used: string): boolean => new RegExp(`\\b${used}\\b`).test(kept.join(''));
    const isNeeded = !name || name === 'main' || name === 'Block' || isUsed(name);
    return isNeeded ? [declaration, ...kept] : kept;
  }, []);
}

/** naga declares every variable at the top of its function. This declares each where it is first set, if it can. */
export function sinkDeclarations(glsl: string): string {
  const lines = glsl.split('\n');
  for (let i = lines.length - 1; i >= 0; i--) {
    const [, type, name] = /^ +(\w+) (\w+) = (?!.*random2)/.exec(lines[i]!) ?? [];
    if (!name) continue;
    const use = new RegExp(`(?<!\\.)\\b${name}\\b`);
    const rest = lines.slice(i + 1, lines.indexOf('}', i));
    const at = rest.findIndex((line) => use.test(line));
    const [, indent, set, value] = /^( +)(\w+) = (.*);$/.exec(rest[at] ?? '') ?? [];
    if (set !== name || use.test(value!)) continue;
    const end = rest.findIndex((line, after) => after > at && !line.startsWith(indent!));
    if (end >= 0 && rest.slice(end).some((line) => use.test(line))) continue;
    lines[i + 1 + at] = `${indent}${type} ${name} = ${value};`;
    lines.splice(i, 1);
  }
  return lines.join('\n');
}

/** Drops the bare block that naga puts round a loop's body. No two variables of a function share a name. */
export function dropBareBlocks(glsl: string): string {
  const dropped = glsl.replace(/^( +)\{\n([^]*?)^\1\}\n/m, '$2');
  return dropped === glsl ? glsl : dropBareBlocks(dropped);
}
