import { buildTestProgram, buildTestSite } from '../../scripts/setup/testSites.js';

export default function globalSetup() {
  buildTestSite('relay');
  buildTestSite('firebase');
  buildTestProgram();
}
