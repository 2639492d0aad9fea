import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateGlsl } from './glsl.ts';
import { SHADERS } from './wgsl.ts';

const files = await generateGlsl();
const folder = join(SHADERS, 'generated');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, glsl] of files) writeFileSync(join(folder, name), glsl);
console.log(`Wrote ${files.size} files to ${folder}`);
