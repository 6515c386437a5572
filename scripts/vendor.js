// Copies Preact and htm from node_modules into the app, at the versions in package.json.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const vendor = "src/keybone/web/vendor";
const modules = {
  preact: ["preact/dist/preact.mjs", 'export * from "preact";'],
  hooks: ["preact/hooks/dist/hooks.mjs", 'export * from "preact/hooks";'],
  htm: ["htm/dist/htm.mjs", 'export { default } from "htm";'],
};

for (const [name, [source, types]] of Object.entries(modules)) {
  const code = readFileSync(`node_modules/${source}`, "utf8")
    // The Content-Security-Policy rules out an import map, so the bare name becomes a path.
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  writeFileSync(`${vendor}/${name}.js`, code);
  writeFileSync(`${vendor}/${name}.d.ts`, `${types}\n`);
}
for (const name of ["preact", "htm"]) {
  copyFileSync(`node_modules/${name}/LICENSE`, `${vendor}/LICENSE-${name}.txt`);
}
