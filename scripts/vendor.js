// Copies Preact, htm and a part of fflate from node_modules into the app, at the versions in package.json.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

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

// The whole of fflate is many times the size of the one function that opens the bots' networks.
const unzip = 'export { unzipSync } from "fflate";\n';
buildSync({
  stdin: { contents: unzip, resolveDir: "." },
  outfile: `${vendor}/fflate.js`,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2021",
});
writeFileSync(`${vendor}/fflate.d.ts`, unzip);

for (const name of ["preact", "htm", "fflate"]) {
  copyFileSync(`node_modules/${name}/LICENSE`, `${vendor}/LICENSE-${name}.txt`);
}
