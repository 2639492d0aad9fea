// Packs the built site for a game portal, which looks for `index.html` at the archive's root.

import AdmZip from 'adm-zip';

const ARCHIVE = 'starwake-site.zip';

const zip = new AdmZip();
zip.addLocalFolder('dist/site');
zip.writeZip(ARCHIVE);
console.log(`Wrote ${ARCHIVE}`);
