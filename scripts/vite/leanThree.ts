import type { Plugin } from 'vite';

/** three keeps each piece of shader source as one string on one line. */
const SHADER_SOURCE = /^(var (?!colorspace_pars_fragment)\w+|const (?:vertex|fragment)\$?\w*) = ".*";$/gm;

/**
 * Leaves out the shaders of three's own materials, which no bundler can see to be unused. The scene brings all its
 * shaders, and needs only the one piece that three puts in front of each. It keeps a Firebase overlay within its budget.
 */
export const leanThree = (): Plugin => ({
  name: 'lean-three',
  apply: 'build',
  transform: {
    filter: { id: /three\.module\.js$/ },
    handler: (code) => ({ code: code.replace(SHADER_SOURCE, '$1 = "";'), map: null }),
  },
});
