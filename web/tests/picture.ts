// Makes docs/page.png from the site as it was last built.

import { inProject } from "../bundle/files.ts";
import { ONE_FILE, SCREENS, launch } from "./browser.ts";

const browser = await launch();
const page = await browser.newPage(SCREENS.chromebook);
await page.goto(`${ONE_FILE}#example=seed42&step=120`);
await page.getByText("Stack · depth").waitFor();
await page.screenshot({ path: inProject("docs/page.png") });
await browser.close();
