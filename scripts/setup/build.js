// Builds the site into dist/ and the local program into lib/. Arguments after --force go to Vite's build of the site.
import './install.js';
import { viteBuild } from './viteBuild.js';

const [flag, ...args] = process.argv.slice(2);
const force = flag === '--force';

viteBuild({ output: 'dist/index.html', args, force });
viteBuild({ output: 'lib/cli.js', args: ['--ssr'], force });
