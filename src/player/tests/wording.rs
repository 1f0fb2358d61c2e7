//! The heading, the sentence and the memory.

use super::*;
use crate::maze::explain::FoldedRow;
use crate::maze::solvers::Solver;

#[test]
fn the_heading_and_the_sentence_describe_each_phase() {
    let mut player = corridor(3);
    let texts = [0, 2, 3, 4, 5, 7, 8, 9, 10, 11].map(|step| {
        player.control(Control::Seek(step));
        format!("{} | {}", player.heading(look()).replace(" · seed 42", ""), player.sentence(look()).text)
    });
    assert_eq!(
        texts,
        [
            "Carving · 1 of 3 cells | Every wall stands. The turtle starts at (0, 0).",
            "Carving · 3 of 3 cells | Carve from (1, 0) to (2, 0), and push it on the stack.",
            "Backtracking · 3 of 3 cells | Dead end at (2, 0): back to (1, 0).",
            "Backtracking · 3 of 3 cells | Nothing left to try at (1, 0): back to (0, 0).",
            "Searching · 1 of 3 cells visited | Visit (0, 0), 0 steps away, and put (1, 0) in the queue.",
            "Found the goal · 3 of 3 cells visited | Visit (2, 0), 2 steps away. It is the goal!",
            "Going back · 1 step from the goal | The arrow of (2, 0) points to (1, 0): add it to the path.",
            "Going back · 2 steps from the goal | The arrow of (1, 0) points to (0, 0). That is the start!",
            "Tracing · 1 of 2 steps | Turn the path around, and draw it from (0, 0) to (1, 0).",
            "Solved · a path of 2 steps | This path takes 2 steps, and none is shorter. The search visited 3 of 3 cells.",
        ]
    );
}

#[test]
fn a_long_way_is_not_called_the_distance_and_a_search_that_is_done_says_so() {
    let maze = recipe(Grid::square(10, 12), 42).with_doors(Doors::Closed).build_with(25.0, 30).unwrap();
    let searches =
        [Solver::DepthFirst, Solver::BreadthFirst].map(|solver| Timeline::from_solver(solver, &maze));
    let mut player = player_of(Animation::from_timelines(searches.into()), None);
    player.control(Control::Seek(timeline(&player).steps_of(Phase::Search).end + 1));
    let count = |player: &Player, words| scene(player).texts().filter(|text| *text == words).count();
    assert_eq!(count(&player, "Found the goal"), 1);
    assert_eq!(count(&player, "Searching"), 1);
    player.control(Control::ToEnd);
    assert!(
        player
            .sentence(look())
            .text
            .starts_with("Depth-first: This path takes 36 steps, but the shortest takes 20.")
    );
}

#[test]
fn a_deep_stack_folds_in_the_middle_and_names_its_ends() {
    let mut player = corridor(200);
    player.control(Control::Seek(120));
    let now = &timeline(&player).now;
    let memory = now.algorithm.memory(now.moment());
    let rows = memory.folded(5).into_iter().map(|shown| match shown {
        FoldedRow::Row(row, end) => format!("{} {} {}", row.name, row.detail, end.unwrap_or("-")),
        FoldedRow::Omitted(hidden) => hidden.to_string(),
    });
    assert_eq!(memory.title, "Stack · depth 121");
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            "(120, 0) to try (121, 0) top",
            "(119, 0) nothing to try -",
            "(118, 0) nothing to try -",
            "117",
            "(0, 0) nothing to try bottom"
        ]
    );
}
