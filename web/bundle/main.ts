// The last step of `cargo site` and `cargo classroom` puts the engine, the scripts and the course together.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { type BuildOptions, buildSync } from "esbuild";
import type { AssetName } from "../page/assets.ts";
import { FRAME_SCRIPT } from "../page/python/frame.ts";
import { course } from "./course.ts";
import { escapeHtml, inProject } from "./files.ts";
import { ownAssets } from "./own.ts";
import { PYTHON_LICENSES, PYTHON_WORKER_OPTIONS, pythonBinaries } from "./python.ts";

interface Asset {
  name: AssetName;
  bytes: Buffer;
  file: string;
}

const isForClassroom = process.argv[2] === "classroom";
const folder = process.env.BUNDLE_INTO ?? inProject("target/site");
/** These are the oldest browsers that have everything the page uses: `:has()` in Chrome and Firefox, and `OffscreenCanvas` in Safari. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4"];

/** The page shows a progress bar for these, so it needs their sizes. */
const PYTHON_ASSET = /^(python|binding)\./;

const bundledPackages = new Set<string>();
const pages = course(isForClassroom);

function bundle(entry: string, options: BuildOptions = {}): string {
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
  for (const input of Object.keys(metafile.inputs)) {
    const packageFolder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (packageFolder) bundledPackages.add(`web/${packageFolder}`);
  }
  return outputFiles.map((file) => file.text).join("");
}

const script = bundle(isForClassroom ? "classroom/main.tsx" : "main.tsx", {
  define: { COURSE: JSON.stringify(pages.map(({ name, title }) => [name, title])) },
});
const style = bundle(isForClassroom ? "style/classroom.css" : "style/all.css");
const contents: [AssetName, string | Buffer][] = [
  ["page.wasm", readFileSync(inProject("web/generated/page_bg.wasm"))],
  ["worker.wasm", readFileSync(inProject("web/generated/worker_bg.wasm"))],
  ["worker.js", bundle("worker.ts")],
  ["runner.js", bundle("running/worker.ts")],
  ["editor.js", bundle("learn/editor.ts", { format: "esm" })],
  ...pages.map(({ name, lesson }): [AssetName, string] => [`lesson-${name}.json`, JSON.stringify(lesson)]),
  ...ownAssets(),
];
const pythonContents: typeof contents = [
  ["python.js", bundle("python/worker.ts", PYTHON_WORKER_OPTIONS)],
  ...pythonBinaries(),
];

const hashOf = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex").slice(0, 8);

/** With a hash in each name, no cache mixes two builds. With the extension .gz, some hosts would unpack it for us. */
function assetWithHash(name: AssetName, bytes: Buffer): Asset {
  return { name, bytes, file: `${name.replace(/\W/g, "-")}-${hashOf(bytes)}.bin` };
}

/** Zopfli writes the same format 6% smaller, but takes seconds. That is worth it for the parts that every visit needs. */
async function compress([name, content]: (typeof contents)[number]): Promise<Asset> {
  const bytes = name.startsWith("page.")
    ? await zopfli.gzipAsync(content, { numiterations: 1 })
    : gzipSync(content, { level: 9 });
  return assetWithHash(name, Buffer.from(bytes));
}

function licenses(): string {
  const packageLicenses = [...bundledPackages].sort().flatMap((packageFolder) =>
    readdirSync(inProject(packageFolder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${packageFolder}/${name}`),
  );
  const files = ["LICENSE-MIT", "assets/DejaVuSans-LICENSE.txt", ...PYTHON_LICENSES, ...packageLicenses];
  return files
    .map((file) => `${file.replace("web/node_modules/", "")}\n\n${readFileSync(inProject(file), "utf8")}`)
    .join("\n\n");
}

function html(assets: Asset[], addressOf: (asset: Asset) => string, head: string, scriptTag: string): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(inProject("web/page/icon.svg"), "base64")}`;
  const scripts = assets.map((asset) => {
    const size = PYTHON_ASSET.test(asset.name) ? ` data-bytes="${asset.bytes.length}"` : "";
    return `<script type="text/plain" id="${escapeHtml(asset.name)}"${size}>${addressOf(asset)}</script>`;
  });
  return readFileSync(inProject("web/page/index.html"), "utf8")
    .replace("<!-- head -->", () => `<link rel="icon" href="${icon}">${head}`)
    .replace("<!-- scripts -->", () => [...scripts, scriptTag].join("\n"));
}

const write = (name: string, content: string | Buffer): void => writeFileSync(join(folder, name), content);

/** Writes index.html, with each asset in a file beside it. The assets that the first turtle needs are preloaded. */
function writeIndex(assets: Asset[], inlineStyle: string, scriptTag: string): void {
  const preloads = assets
    .filter(({ name }) => name.startsWith("page."))
    .map(({ file }) => `<link rel="preload" as="fetch" crossorigin href="${file}">`);
  for (const { file, bytes } of assets) write(file, bytes);
  write(
    "index.html",
    html(assets, ({ file }) => file, `${preloads.join("")}<style>${inlineStyle}</style>`, scriptTag),
  );
}

/** A page that holds all of its assets works from a disk. */
function writeSingleFile(name: string, assets: Asset[]): void {
  const dataUrl = ({ bytes }: Asset): string => `data:application/octet-stream;base64,${bytes.toString("base64")}`;
  // The script has the titles of a teacher's exercises. After `<!--` in one, the browser could miss the script's end.
  const inlineScript = script.replaceAll("<!--", "\\x3C!--");
  const page = html(assets, dataUrl, `<style>${style}</style>`, `<script>${inlineScript}</script>`);
  write(name, `${page}<template>${escapeHtml(licenses())}</template>\n`);
}

const assetsWithoutPython = await Promise.all(contents.map(compress));
const assets = [...assetsWithoutPython, ...(await Promise.all(pythonContents.map(compress)))];
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
write("LICENSES.txt", licenses());
if (isForClassroom) {
  // The classroom's security policy allows no inline scripts, except for the one whose hash the server reads here.
  write("frame-hash.txt", createHash("sha256").update(FRAME_SCRIPT).digest("base64"));
  const scriptFile = `page-${hashOf(script)}.js`;
  write(scriptFile, script);
  writeIndex(assets, style, `<script src="${scriptFile}"></script>`);
} else {
  const allAssets = [...assets, await compress(["page.js", script]), await compress(["page.css", style])];
  writeIndex(allAssets, bundle("style/first.css"), `<script>${bundle("unpack.ts")}</script>`);
  writeSingleFile("turtle-maze.html", assetsWithoutPython);
  writeSingleFile("turtle-maze-python.html", assets);
}
