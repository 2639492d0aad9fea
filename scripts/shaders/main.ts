import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateGlsl } from './glsl.ts';
import { packShaders } from './pack.ts';
import { SHADERS } from './wgsl.ts';

const files = await generateGlsl();
const folder = join(SHADERS, 'generated');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, glsl] of files) writeFileSync(join(folder, name), glsl);
writeFileSync(join(SHADERS, '../src/gpu/generated/shaders.ts'), await packShaders(files));
console.log(`Wrote ${files.size} files to ${folder}, and packed them with the WGSL`);
