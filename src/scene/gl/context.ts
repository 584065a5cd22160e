import { extend } from '@react-three/fiber';
import { Group, Mesh } from 'three';

// `<Canvas>` would bring in all of three.
extend({ Group, Mesh });

/** The shaders smooth their own edges and draw in a fixed order, so neither multisampling nor depth is paid for. */
export const CONTEXT: WebGLContextAttributes = {
  alpha: true,
  premultipliedAlpha: true,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'low-power',
};

/** Whether WebGL runs on the processor, where every pixel's cost shows. */
export function isSoftware(context: WebGLRenderingContext | WebGL2RenderingContext): boolean {
  const name = context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
  return /swiftshader|llvmpipe|software|basic render/i.test(String(context.getParameter(name)));
}

/** No tone mapping and no conversion of colors. */
export const RENDERING = { flat: true, linear: true };
