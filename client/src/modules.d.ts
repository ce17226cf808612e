// Modules that the build makes: see build/icons.mjs.
declare module "icon:*" {
  const glyph: import("./parts/Icon").Glyph;
  export default glyph;
}

declare module "sprite:roles" {
  const glyphs: Record<string, import("./parts/Icon").Glyph>;
  export default glyphs;
}
