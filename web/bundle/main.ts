// The last step of `cargo site` and `cargo classroom`: puts the engine, the scripts and the course together.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import type { AssetName } from "../page/assets.ts";
import { course } from "./course.ts";
import { escaped, inProject } from "./files.ts";

interface Asset {
  name: AssetName;
  bytes: Buffer;
  file: string;
}

const [isForClassroom, folder] = [process.argv[2] === "classroom", process.env.BUNDLE_INTO ?? inProject("target/site")];
/** The oldest that have all that the page uses: `:has()` in Chrome and Firefox, and `OffscreenCanvas` in Safari. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4"];

const bundledPackages = new Set<string>();
const pages = course(isForClassroom);

function bundled(entry: string, options: BuildOptions = {}): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [inProject(`web/page/${entry}`)],
    absWorkingDir: inProject("web"),
    target: BROWSERS,
    loader: { ".svg": "dataurl" },
    ...options,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  folders.forEach((used) => bundledPackages.add(`web/${used}`));
  return outputFiles.map((file) => file.text).join("");
}

const script = bundled(isForClassroom ? "classroom/main.tsx" : "main.tsx", {
  define: { COURSE: JSON.stringify(pages.map(({ name, title }) => [name, title])) },
});
const style = bundled(isForClassroom ? "style/classroom.css" : "style/all.css");
const contents: [AssetName, string | Buffer][] = [
  ["worker.wasm", readFileSync(inProject("web/generated/worker_bg.wasm"))],
  ["worker.js", bundled("worker.ts")],
  ["editor.js", bundled("learn/editor.ts", { format: "esm" })],
  ...pages.map(({ name, lesson }): [AssetName, string] => [`lesson-${name}.json`, JSON.stringify(lesson)]),
];
if (isForClassroom) contents.push(["runner.js", bundled("classroom/running/worker.ts")]);

const hashOf = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex").slice(0, 8);

/** With a hash in each name, no cache mixes two builds. With the ending .gz, some hosts would unpack it for us. */
function named(name: AssetName, bytes: Buffer): Asset {
  return { name, bytes, file: `${name.replace(".", "-")}-${hashOf(bytes)}.bin` };
}

function packed([name, content]: (typeof contents)[number]): Asset {
  return named(name, gzipSync(content, { level: 9, memLevel: 7 }));
}

function licenses(): string {
  const ofPackages = [...bundledPackages].sort().flatMap((used) =>
    readdirSync(inProject(used))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${used}/${name}`),
  );
  const files = ["LICENSE-MIT", "assets/DejaVuSans-LICENSE.txt", ...ofPackages];
  return files
    .map((file) => `${file.replace("web/node_modules/", "")}\n\n${readFileSync(inProject(file), "utf8")}`)
    .join("\n\n");
}

function page(assets: Asset[], addressOf: (asset: Asset) => string, head: string, scriptTag: string): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(inProject("web/page/icon.svg"), "base64")}`;
  const scripts = assets.map((asset) => `<script type="text/plain" id="${asset.name}">${addressOf(asset)}</script>`);
  return readFileSync(inProject("web/page/index.html"), "utf8")
    .replace("<!-- head -->", () => `<link rel="icon" href="${icon}">${head}`)
    .replace("<!-- scripts -->", () => [...scripts, scriptTag].join("\n"));
}

const write = (name: string, content: string | Buffer): void => writeFileSync(join(folder, name), content);

/** With each asset in a file beside it. Those that the first turtle waits for are fetched all at once. */
function writeIndex(assets: Asset[], firstStyle: string, scriptTag: string): void {
  const preloads = assets
    .filter(({ name }) => name.startsWith("page."))
    .map(({ file }) => `<link rel="preload" as="fetch" crossorigin href="${file}">`);
  assets.forEach(({ file, bytes }) => write(file, bytes));
  write(
    "index.html",
    page(assets, ({ file }) => file, `${preloads.join("")}<style>${firstStyle}</style>`, scriptTag),
  );
}

const assets = [named("page.wasm", readFileSync(inProject("web/generated/page_bg.wasm.gz"))), ...contents.map(packed)];
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
write("LICENSES.txt", licenses());
if (isForClassroom) {
  // Its server lets no script in the page itself run.
  const scriptFile = `page-${hashOf(script)}.js`;
  write(scriptFile, script);
  writeIndex(assets, style, `<script src="${scriptFile}"></script>`);
} else {
  const withItsOwn = [...assets, packed(["page.js", script]), packed(["page.css", style])];
  writeIndex(withItsOwn, bundled("style/first.css"), `<script>${bundled("unpack.ts")}</script>`);
  const itsBytes = ({ bytes }: Asset): string => `data:application/octet-stream;base64,${bytes.toString("base64")}`;
  const whole = page(assets, itsBytes, `<style>${style}</style>`, `<script>${script}</script>`);
  write("turtle-maze.html", `${whole}<template>${escaped(licenses())}</template>\n`);
}
