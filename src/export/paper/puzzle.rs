//! The puzzle sheet: a maze to find the way through, or its answer.

use super::maze_drawing;
use super::maze_layout::{MazeLayout, is_for_a_child};
use super::page_layout::Slot;
use super::page_part::PagePart;
use super::phrases::Phrases;
use super::ruler::Ruler;
use super::wall_style::WallStyle;
use crate::maze::{BuiltMaze, Cell};
use crate::settings::Settings;

pub fn draw(settings: &Settings, slot: Slot, found: &BuiltMaze, ruler: &Ruler) -> PagePart {
    let is_for_a_child = is_for_a_child(settings, slot, &found.recipe, ruler);
    let answer = if slot.is_answer { found.solution(settings.solver_for_answers()) } else { Vec::new() };
    let label = if slot.is_answer {
        answer_label(settings, slot, found, &answer)
    } else {
        puzzle_label(settings, slot, found, is_for_a_child, ruler)
    };
    let layout = MazeLayout::new(settings, slot, found, &label, ruler);
    let drawing = maze_drawing::draw(&layout.placed, WallStyle::new(settings), &answer, is_for_a_child);
    PagePart { mazes: vec![drawing.layer], text: layout.draw_captions(drawing.stairs_have_numbers) }
}

fn puzzle_label(
    settings: &Settings,
    slot: Slot,
    found: &BuiltMaze,
    is_for_a_child: bool,
    ruler: &Ruler,
) -> String {
    let paper = &settings.paper;
    let phrases = Phrases::new(settings);
    let mut parts = Vec::new();
    if paper.mazes > 1 || paper.answers || paper.book {
        parts.push(slot.puzzle_name(settings, &found.recipe.grid, ruler));
    }
    if found.maze.entrance.gap.is_none() && !is_for_a_child {
        parts.push(phrases.get("start-at-the-dot"));
    }
    if found.maze.exit.gap.is_none() && !is_for_a_child {
        parts.push(phrases.get("end-at-the-star"));
    }
    parts.join(" · ")
}

/// The remark after the name says what it counts, because a bare number beside "Answer" looks like a score.
fn answer_label(settings: &Settings, slot: Slot, found: &BuiltMaze, path: &[Cell]) -> String {
    let maze = &found.maze;
    let phrases = Phrases::new(settings);
    let has_no_loops = maze.passage_count() < maze.cell_count();
    let remark = if path.is_empty() && maze.solve().is_none() {
        phrases.get("there-is-no-way")
    } else if path.is_empty() {
        phrases.with("solver-finds-no-way", &[("solver", &phrases.solver(settings.solver))])
    } else if found.recipe.has_mud() {
        phrases.with_amount("path-cost", "cost", maze.path_cost(path))
    } else if settings.paper.book {
        return slot.answer_name(phrases);
    } else if has_no_loops && let Some(report) = &found.report {
        phrases.with_amount("side-branches", "count", report.wrong_turns())
    } else {
        phrases.with_amount("path-length", "count", path.len() - 1)
    };
    format!("{} · {remark}", slot.answer_name(phrases))
}
