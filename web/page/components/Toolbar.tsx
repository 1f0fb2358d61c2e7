// The seed and the menus in the top bar.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { ActionButton } from "./controls.tsx";
import { Examples } from "./Examples.tsx";
import { SeedField } from "./fields.tsx";
import { ActionMenu } from "./Menu.tsx";

export function Toolbar({ view }: { view: View }): JSX.Element {
  const { seed, newMaze, menus, buttons } = view.toolbar;
  return (
    <div class="toolbar">
      <div class="seed">
        {seed !== undefined && <SeedField seed={seed} />}
        {newMaze && <ActionButton button={newMaze} />}
      </div>
      <div class="menus">
        {view.tab === "watch" && <Examples />}
        {menus.map((menu) => (
          <ActionMenu key={menu.label} menu={menu} />
        ))}
        {buttons.map((button) => (
          <ActionButton button={button} />
        ))}
      </div>
    </div>
  );
}
