import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateGlsl } from './glsl.ts';
import { packShaders } from './pack.ts';
import { linkShaders, SHADERS } from './wgsl.ts';

const linked = await linkShaders();
const files = generateGlsl(linked);
const folder = join(SHADERS, 'generated');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, glsl] of files) writeFileSync(join(folder, name), glsl);
for (const [name, source] of packShaders(linked, files))
  writeFileSync(join(SHADERS, '../src/gpu/generated', name), source);
console.log(`Wrote ${files.size} files to ${folder}, and packed them with the WGSL`);
