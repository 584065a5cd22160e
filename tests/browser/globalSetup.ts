import { buildTestSite } from '../../scripts/setup/testSites.js';
import { installOldChromium } from './support/oldChromium.ts';

export default function globalSetup() {
  buildTestSite('relay');
  buildTestSite('firebase');
  installOldChromium();
}
