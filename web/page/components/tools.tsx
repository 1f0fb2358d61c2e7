// The buttons of the top bar.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { Buttons, Link, Menu } from "./controls.tsx";

/** The keys are the names of the files in examples/. */
const EXAMPLES = {
  seed42: "Seed 42",
  tiny: "A tiny maze, step by step",
  round: "A round maze",
  floors: "Three floors",
  dimensions: "Four dimensions",
  "three-builders": "Three builders side by side",
  "more-builders": "Four more builders",
  "dfs-vs-bfs": "Depth-first against breadth-first",
  "many-paths": "More than one path",
  "wade-or-walk": "Dijkstra goes round the water",
  "a-star": "A* against Dijkstra",
  greedy: "Greedy is fooled",
  island: "The wall follower's island",
  star: "A turtle draws a star",
  spiral: "A recursive spiral",
};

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
        <Buttons buttons={group} className="joined" />
      ))}
    </>
  );
}

export function DisplayTools({ view }: { view: View }): JSX.Element {
  return <Buttons buttons={view.tools[1].flat()} className="buttons display" />;
}

/** This has all the tools, for when the top bar has no room for them. */
export function Toolbox({ view }: { view: View }): JSX.Element {
  return (
    <div class="toolbox">
      <Tools view={view} />
      <Buttons buttons={view.zoom.slice(0, 1)} />
      <DisplayTools view={view} />
    </div>
  );
}
