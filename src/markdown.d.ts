/** vite.config.ts turns these into HTML. */
declare module "*.md" {
  const html: string;
  export default html;
}
