// A question's maze, with badges on some of its cells. A student can choose cells by tapping, or with the keyboard.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rem } from "../../display.ts";
import type { SheetCell } from "../../engine.ts";
import { ARROWS, type Point, distance, nearestCell, nextCell } from "./cells.ts";
import type { Sheet } from "./question.ts";

/** If the cells have fewer pixels than this when the whole maze is in view, the picture can be zoomed. */
const SMALL_CELL_PIXELS = 22;
/** If they have fewer than this, it begins zoomed in, so that they have `ZOOMED_CELL_PIXELS`. */
const TINY_CELL_PIXELS = 13;
const ZOOMED_CELL_PIXELS = 24;
const MAX_CELL_PIXELS = 70;
const ZOOM_STEP = 1.5;
/** A tap may miss a cell's center by this many cells, or by a fingertip's width. */
const MAX_MISS = { cells: 1, pixels: 24 };
const BADGE_RADIUS = { cells: 0.4, minRem: 0.65 };

export interface Badge {
  label: string;
  tone: "chosen" | "right" | "wrong";
}

interface Props {
  sheet: Sheet;
  /** The keys are the numbers of cells. */
  badges: Map<number, Badge>;
  onChoose?: (cell: number) => void;
}

export function QuestionPicture({ sheet, badges, onChoose }: Props): JSX.Element {
  const { cells, cellSize } = sheet;
  const [width, height] = sheet.size;
  const scroller = useRef<HTMLDivElement>(null);
  const [scaleToFit, setScaleToFit] = useState(0);
  const [wantedScale, setWantedScale] = useState<number>();
  const [cursor, setCursor] = useState<SheetCell>();
  const firstScale = scaleToFit * cellSize < TINY_CELL_PIXELS ? ZOOMED_CELL_PIXELS / cellSize : scaleToFit;
  const scale = Math.max(scaleToFit, wantedScale ?? firstScale);
  const badgeRadius = Math.max(BADGE_RADIUS.cells * cellSize, (BADGE_RADIUS.minRem * rem()) / scale);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      setScaleToFit(Math.min((element.offsetWidth - 1) / width, (element.offsetHeight - 1) / height));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => centerOn(cursor?.at ?? sheet.focus), [scale, scaleToFit]);

  function centerOn([x, y]: Point): void {
    const element = scroller.current as HTMLElement;
    element.scrollTo(x * scale - element.clientWidth / 2, y * scale - element.clientHeight / 2);
  }

  function onClick(event: MouseEvent): void {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const at: Point = [(event.clientX - left) / scale, (event.clientY - top) / scale];
    const cell = nearestCell(cells, at);
    if (!cell || distance(at, cell.at) > Math.max(MAX_MISS.cells * cellSize, MAX_MISS.pixels / scale)) return;
    setCursor(cell);
    onChoose?.(cell.number);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = cursor ? (nextCell(cells, cursor.at, arrow) ?? cursor) : nearestCell(cells, sheet.focus);
      setCursor(next);
      if (next) centerOn(next.at);
    } else if (event.key === " " || event.key === "Enter") {
      if (cursor && !event.repeat) onChoose?.(cursor.number);
    } else {
      return;
    }
    event.preventDefault();
  }

  const badgedCells = cells.filter(({ number }) => badges.has(number));
  return (
    <div class="question-picture">
      <div
        ref={scroller}
        class={`scroller ${onChoose ? "takes-taps" : ""}`}
        role={onChoose ? "application" : "img"}
        aria-label={onChoose ? "The maze. The arrow keys go to a cell, and Space chooses it." : "The maze"}
        tabIndex={onChoose || scale > scaleToFit ? 0 : undefined}
        onKeyDown={onChoose && onKeyDown}
      >
        <svg
          viewBox={`0 0 ${width} ${height}`}
          width={width * scale}
          height={height * scale}
          onClick={onChoose && onClick}
        >
          <image href={sheet.picture} width={width} height={height} />
          {badgedCells.map(({ number, at }) => (
            <CellBadge badge={badges.get(number)!} at={at} radius={badgeRadius} />
          ))}
          {onChoose && cursor && <circle class="cursor" cx={cursor.at[0]} cy={cursor.at[1]} r={1.3 * badgeRadius} />}
        </svg>
      </div>
      <span class="tag" aria-live="polite">
        {onChoose && cursor?.name}
      </span>
      {scaleToFit > 0 && scaleToFit * cellSize < SMALL_CELL_PIXELS && (
        <div class="buttons">
          <button
            aria-label="Zoom in"
            onClick={() => setWantedScale(Math.min(scale * ZOOM_STEP, MAX_CELL_PIXELS / cellSize))}
          >
            +
          </button>
          <button aria-label="Zoom out" onClick={() => setWantedScale(scale / ZOOM_STEP)}>
            −
          </button>
          <button onClick={() => setWantedScale(0)}>Show all</button>
        </div>
      )}
    </div>
  );
}

function CellBadge({ badge, at, radius }: { badge: Badge; at: Point; radius: number }): JSX.Element {
  // The badge is drawn with a radius of 10, and a longer label gets smaller type.
  const fontSize = Math.min(14, 22 / badge.label.length);
  return (
    <g class={`badge ${badge.tone}`} transform={`translate(${at.join()}) scale(${radius / 10})`}>
      <circle r={10} />
      <text font-size={fontSize}>{badge.label}</text>
      {badge.tone === "right" && badge.label !== "✓" && (
        <g transform="translate(9 -9)">
          <circle r={6} />
          <text font-size={9}>✓</text>
        </g>
      )}
    </g>
  );
}
