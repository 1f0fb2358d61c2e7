import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { Code } from "./Code.tsx";
import { Buttons, Link, Menu } from "./controls.tsx";
import { Saving, Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";
import { Transport } from "./Transport.tsx";

/** By the names of their files in examples/. */
const EXAMPLES = {
  seed42: "Seed 42",
  tiny: "A tiny maze, step by step",
  round: "A round maze",
  floors: "Three floors",
  dimensions: "Four dimensions",
  "three-builders": "Three builders side by side",
  "more-builders": "Four more builders",
  "dfs-vs-bfs": "Depth-first against breadth-first",
  star: "A turtle draws a star",
  spiral: "A recursive spiral",
};

/** When stacked, the picture comes first and the tools below it. Else they are in the page's top bar. */
export function Watch({ view, isStacked }: { view: View; isStacked: boolean }): JSX.Element {
  return (
    <div class="lab" tabIndex={-1}>
      <Stage view={view} />
      <Transport transport={view.transport} />
      {isStacked && (
        <div class="toolbox">
          <Tools view={view} />
          <Buttons buttons={view.zoom.slice(0, 1)} />
          <Display view={view} />
        </div>
      )}
      {view.settings && (
        <section class="settings" aria-label="Settings">
          <Settings settings={view.settings} />
          <Saving settings={view.settings} />
        </section>
      )}
      {view.code && <Code code={view.code} />}
    </div>
  );
}

export function Tools({ view }: { view: View }): JSX.Element {
  return (
    <>
      {view.tab === "watch" && (
        <Menu label="Examples">
          {Object.entries(EXAMPLES).map(([name, title]) => (
            <Link key={name} to={`#example=${name}`}>
              {title}
            </Link>
          ))}
        </Menu>
      )}
      {view.tools[0].map((group) => (
        <Buttons buttons={group} style="joined" />
      ))}
    </>
  );
}

export function Display({ view }: { view: View }): JSX.Element {
  return <Buttons buttons={view.tools[1].flat()} style="buttons display" />;
}
