// Before `npm test`: installs and builds, while Debian installs what the browser tests need.
import { installOnDebian } from './debian.js';

const OLD_CHROMIUM = ['python3-pyqt6.qtwebengine', 'qt6-qpa-plugins', 'libgl1-mesa-dri', 'xvfb', 'xauth'];
/** The pages leave Japanese and emoji to the system. */
const FONTS = ['fontconfig', 'fonts-ipafont-gothic', 'fonts-noto-color-emoji'];

await Promise.all([installOnDebian(['chromium-headless-shell', ...OLD_CHROMIUM, ...FONTS]), import('./build.js')]);
