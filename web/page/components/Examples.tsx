// The menu of the programs in examples/.

import type { JSX } from "preact";
import { Link } from "./controls.tsx";
import { Menu } from "./Menu.tsx";

/** In each group, the keys are the names of the files. */
const GROUPS: Record<string, Record<string, string>> = {
  "First steps": { seed42: "Seed 42", tiny: "A tiny maze, step by step" },
  Shapes: { round: "A round maze", floors: "Three floors", dimensions: "Four dimensions" },
  "Ways to build": { "three-builders": "Three builders", "more-builders": "Four more builders" },
  "Ways to solve": {
    "dfs-vs-bfs": "Depth-first or breadth-first?",
    "many-paths": "More than one path",
    "wade-or-walk": "Through the water, or around it?",
    "a-star": "A race between A* and Dijkstra",
    greedy: "Greedy search is fooled",
    island: "The wall follower gets stuck",
  },
  "Turtle drawings": { star: "A turtle draws a star", spiral: "A recursive spiral" },
};

export function Examples(): JSX.Element {
  return (
    <Menu label="Examples">
      {Object.entries(GROUPS).map(([group, examples]) => (
        <div class="examples" role="group" aria-label={group}>
          <span>{group}</span>
          {Object.entries(examples).map(([name, title]) => (
            <Link to={`#example=${name}`}>{title}</Link>
          ))}
        </div>
      ))}
    </Menu>
  );
}
