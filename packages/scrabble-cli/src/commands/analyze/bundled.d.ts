/** A script or a style sheet, built for browsers by `bundle-for-browser.ts`, as text. */
declare module '*?bundled' {
  const text: string;
  export default text;
}
