import { writeFileSync } from 'node:fs';
import { buildEffectSchema, SCHEMA_FILE } from './effect-schema.ts';

writeFileSync(SCHEMA_FILE, `${JSON.stringify(buildEffectSchema())}\n`);
