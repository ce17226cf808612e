// Modules that the build makes: see build/.
declare module "icon:*" {
  const glyph: import("./parts/Icon").Glyph;
  export default glyph;
}

declare module "notices:all" {
  const address: string;
  export default address;
}

declare module "sprite:roles" {
  const glyphs: Record<string, import("./parts/Icon").Glyph>;
  export default glyphs;
}
