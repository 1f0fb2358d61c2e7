//! The puzzle sheet: a maze to find the way through, or its answer.

use super::maze_layout::{MazeLayout, is_for_a_child};
use super::page_layout::Slot;
use super::page_part::PagePart;
use super::ruler::Ruler;
use super::wall_style::WallStyle;
use super::{maze_drawing, phrases};
use crate::base::words::Word;
use crate::maze::{BuiltMaze, Cell, Maze};
use crate::settings::{Paper, Settings};

pub fn draw(settings: &Settings, slot: Slot, found: &BuiltMaze, ruler: &Ruler) -> PagePart {
    let is_for_a_child = is_for_a_child(settings, slot, &found.recipe);
    let answer = if slot.is_answer { found.solution(settings.solver) } else { Vec::new() };
    let label = if slot.is_answer {
        answer_label(settings, slot, found, &answer)
    } else {
        puzzle_label(&settings.paper, slot, &found.maze, is_for_a_child)
    };
    let layout = MazeLayout::new(settings, slot, found, &label, ruler);
    let drawing = maze_drawing::draw(&layout.placed, WallStyle::new(settings), &answer, is_for_a_child);
    PagePart { mazes: vec![drawing.layer], text: layout.draw_captions(drawing.stairs_have_numbers) }
}

fn puzzle_label(paper: &Paper, slot: Slot, maze: &Maze, is_for_a_child: bool) -> String {
    let mut parts = Vec::new();
    if paper.mazes > 1 || paper.answers || paper.book {
        parts.push(phrases::maze(slot.number));
    }
    if maze.entrance.gap.is_none() && !is_for_a_child {
        parts.push(phrases::START_AT_THE_DOT.into());
    }
    if maze.exit.gap.is_none() && !is_for_a_child {
        parts.push(phrases::END_AT_THE_STAR.into());
    }
    parts.join(" · ")
}

fn answer_label(settings: &Settings, slot: Slot, found: &BuiltMaze, path: &[Cell]) -> String {
    let maze = &found.maze;
    let solver = settings.solver;
    let has_no_loops = maze.passage_count() < maze.cell_count();
    let summary = if path.is_empty() && maze.solve().is_none() {
        phrases::THERE_IS_NO_WAY.into()
    } else if path.is_empty() {
        phrases::solver_finds_no_way(&solver.label())
    } else if maze.has_mud() && solver.weighs_costs() {
        phrases::lowest_cost(maze.path_cost(path))
    } else if maze.has_mud() {
        // This solver ignores costs, so there may be a cheaper path.
        phrases::cost_with_solver(&solver.label(), maze.path_cost(path))
    } else if settings.paper.book {
        return slot.answer_name();
    } else if has_no_loops && let Some(report) = &found.report {
        phrases::wrong_turns(report.wrong_turns())
    } else {
        phrases::steps(path.len() - 1)
    };
    format!("{} · {summary}", slot.answer_name())
}
