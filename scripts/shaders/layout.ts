// Writes the WGSL module `package::layouts` from the layouts that the CPU fills.

import * as featureLayouts from '../../src/gpu/features/layout.ts';
import * as frameLayouts from '../../src/gpu/frame/layout.ts';
import type { FieldType, Layout } from '../../src/gpu/frame/layout.ts';

const { FEATURE_UNIFORMS, ...ofFeatures } = { ...featureLayouts };
const shared = { ...frameLayouts, ...ofFeatures };
const FEATURE_ENTRIES = Object.entries<unknown>(ofFeatures);

type Named = Record<string, Layout<string>>;

/** Read by their number in `records`. */
const RECORDS = ['SPRITE', 'FORCE', 'OBSTACLE', 'GLOBE', 'VEIL'].concat(
  FEATURE_ENTRIES.flatMap(([name, value]) => (typeof value === 'object' ? name : [])),
);
/** Read by their first texel in `plan`. */
const PLANS = ['RUN', 'BIRTH', 'CARRIER'];
/** Read by the first texel of their emitter's block in `tables`, where they lie in this order. */
const BLOCK = ['CONTENTS', 'GLOW', 'FLIGHT', 'LAUNCH', 'LOOK'];
/** Read by their first texel in `tables`. */
const ENTRIES = ['SAMPLE', 'FLIPBOOK', 'CEL', 'SEGMENT', 'PIXEL'];
/** Turned to and from raw bits, for transform feedback and the textures that it is copied to. */
const STATE = ['BODY', 'TRAITS', 'BILLBOARD'];

const INTEGERS = [
  'TABLE_WIDTH',
  'SLOTS_PER_ROW',
  'ATLAS_LEVELS',
  'WORKGROUP_SIZE',
  'MOTES_PER_THREAD',
] as const;
const FLOATS = [
  'DUST_TILE',
  'MAX_DOT_RADIUS',
  'MAX_DOT_STREAK',
  'MAX_TAP_RADIUS',
  'FRINGE',
] as const;
const ENUMS = ['SHAPE', 'SOURCE', 'COLLISION', 'TRIGGER', 'FACING'] as const;

const layoutOf = (name: string): Layout<string> => (shared as unknown as Named)[name]!;
const titled = (name: string): string => name.charAt(0) + name.slice(1).toLowerCase();
const partsOf = (name: string): number[] => [...Array(layoutOf(name).texels).keys()];
const sizeOf = (type: FieldType): number => (type === 'u32' ? 1 : type);

function wgslType(type: FieldType): string {
  if (type === 'u32') return type;
  return type === 1 ? 'f32' : type <= 4 ? `vec${type}f` : `array<vec4f, ${type / 4}>`;
}

function struct(name: string, more: Record<string, FieldType> = {}): string {
  const fields = Object.entries({ ...layoutOf(name).types, ...more });
  return `struct ${titled(name)} { ${fields.map(([field, type]) => `${field}: ${wgslType(type)}`).join(', ')} }
const ${name}_TEXELS = ${layoutOf(name).texels}u;`;
}

/** The struct, made from the texels `t0`, `t1` and so on. */
function construct(name: string, isBits: boolean): string {
  const layout = layoutOf(name);
  const values = Object.entries(layout.types).map(([field, type]) => {
    const lane = layout[field]! % 4;
    const value = `t${layout[field]! >> 2}.${'xyzw'.slice(lane, lane + sizeOf(type))}`;
    return isBits && type !== 'u32' ? `bitcast<${wgslType(type)}>(${value})` : value;
  });
  return `return ${titled(name)}(${values.join(', ')});`;
}

function load(name: string, texel: (part: number) => string): string {
  const reads = partsOf(name).map((part) => `let t${part} = ${texel(part)};`);
  return `fn load${titled(name)}(at: u32) -> ${titled(name)} { ${reads.join(' ')} ${construct(name, false)} }`;
}

function unpack(name: string, type: 'vec4f' | 'vec4u'): string {
  const parameters = partsOf(name).map((part) => `t${part}: ${type}`);
  return `fn unpack${titled(name)}(${parameters.join(', ')}) -> ${titled(name)} { ${construct(name, type === 'vec4u')} }`;
}

function pack(name: string, part: number): string {
  const layout = layoutOf(name);
  const values = Object.entries(layout.types)
    .filter(([field]) => layout[field]! >> 2 === part)
    .map(([field, type]) =>
      type === 'u32' ? `v.${field}` : `bitcast<${type === 1 ? 'u32' : `vec${type}u`}>(v.${field})`,
    );
  return `fn pack${titled(name)}${part}(v: ${titled(name)}) -> vec4u { return vec4u(${values.join(', ')}); }`;
}

/** The source of the module. Only the shaders of features know of those features' uniforms. */
export function writeLayouts(hasFeatures: boolean): string {
  const blockAt = (count: number): number =>
    BLOCK.slice(0, count).reduce((sum, name) => sum + layoutOf(name).texels!, 0);
  return [
    'import package::lib::tables::{planAt, recordPart, tableAt};',
    ...INTEGERS.map((name) => `const ${name} = ${shared[name]}u;`),
    ...FLOATS.map((name) => `const ${name} = ${shared[name].toFixed(1)};`),
    ...ENUMS.flatMap((name) =>
      Object.entries(shared[name]).map(
        ([member, value]) => `const ${name}_${member.toUpperCase()} = ${value.toFixed(1)};`,
      ),
    ),
    `const CURVES_AT = ${blockAt(BLOCK.length)}u;`,
    ...FEATURE_ENTRIES.flatMap(([name, value]) =>
      typeof value === 'number'
        ? `const ${name} = ${Number.isInteger(value) ? value.toFixed(1) : value};`
        : [],
    ),
    struct('UNIFORMS', hasFeatures ? FEATURE_UNIFORMS.types : {}),
    ...[...RECORDS, ...PLANS, ...BLOCK, ...ENTRIES, ...STATE].map((name) => struct(name)),
    ...RECORDS.map((name) => load(name, (part) => `recordPart(at, ${part}u)`)),
    ...PLANS.map((name) => load(name, (part) => `planAt(at + ${part}u)`)),
    ...BLOCK.map((name, i) => load(name, (part) => `tableAt(at + ${blockAt(i) + part}u)`)),
    ...ENTRIES.map((name) => load(name, (part) => `tableAt(at + ${part}u)`)),
    unpack('GLOW', 'vec4f'),
    ...STATE.flatMap((name) => [
      unpack(name, 'vec4u'),
      ...partsOf(name).map((part) => pack(name, part)),
    ]),
  ].join('\n');
}
