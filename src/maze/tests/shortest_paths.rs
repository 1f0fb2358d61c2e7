//! Loops, ground and the solvers, on every shape.

use std::collections::BTreeSet;

use super::*;

/// Mazes on every grid, with random loops, random mud, and a random start and goal.
pub fn rough_mazes() -> impl Iterator<Item = Maze> {
    let mut dice = dice("rough");
    let mut recipes = Vec::new();
    for grid in grids() {
        for seed in 0..12 {
            let mut cells: Vec<Cell> = grid.cells().collect();
            dice.shuffle(&mut cells);
            let recipe = recipe(Ok(grid.clone()), seed)
                .with_doors(Doors::Closed)
                .with_start(&grid.address(cells[0]))
                .with_goal(&grid.address(cells[1]))
                .with_loops(dice.below(101))
                .with_mud(dice.below(70));
            recipes.push(recipe);
        }
    }
    recipes.into_iter().map(|recipe| recipe.build().unwrap())
}

fn bellman_ford(maze: &Maze) -> usize {
    let mut costs = vec![usize::MAX / 2; maze.cell_count()];
    let passages = maze.passages();
    costs[maze.start().index()] = 0;
    for _ in 0..maze.cell_count() {
        for (from, to) in passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            let step = (maze.ground(from) + maze.ground(to)) / 2;
            costs[to.index()] = costs[to.index()].min(costs[from.index()] + step);
        }
    }
    costs[maze.goal().index()]
}

#[test]
fn dijkstra_and_a_star_cost_what_bellman_ford_does_and_a_star_visits_no_more() {
    let mut fewer = 0;
    for maze in rough_mazes() {
        let dijkstra = maze.search(Solver::Dijkstra).unwrap();
        let a_star = maze.search(Solver::AStar).unwrap();
        assert_eq!([dijkstra.cost(), a_star.cost()], [Some(bellman_ford(&maze)); 2], "{}", maze.code());
        assert!(a_star.visits().iter().all(|cell| dijkstra.visits().contains(cell)), "{}", maze.code());
        fewer += usize::from(a_star.visits().len() < dijkstra.visits().len());
    }
    assert!(fewer > 50, "{fewer}");
}

#[test]
fn every_path_is_a_walk_from_start_to_goal_and_only_the_wall_follower_fails_or_repeats() {
    let mut lost = 0;
    for (maze, solver) in
        rough_mazes().flat_map(|maze| Solver::all().map(move |solver| (maze.clone(), solver)))
    {
        let is_follower = solver == Solver::WallFollower;
        let Ok(search) = maze.search(solver) else {
            assert!(is_follower && maze.grid.has_stairs());
            continue;
        };
        let is_a_walk = |cells: &[Cell]| cells.windows(2).all(|pair| maze.exits(pair[0]).contains(&pair[1]));
        let has_no_repeat = |cells: &[Cell]| cells.iter().collect::<BTreeSet<_>>().len() == cells.len();
        assert!(if is_follower { is_a_walk(search.visits()) } else { has_no_repeat(search.visits()) });
        let Some(path) = search.path() else {
            assert!(is_follower && !maze.is_perfect(), "{}", maze.code());
            lost += 1;
            continue;
        };
        assert!(is_a_walk(path) && has_no_repeat(path) && path[0] == maze.start());
        assert_eq!([path.last(), search.visits().last()], [Some(&maze.goal()); 2]);
    }
    assert!(lost > 5, "{lost}");
}

#[test]
fn an_estimate_is_the_steps_on_the_whole_grid() {
    for grid in grids().into_iter().chain(Grid::round(13)) {
        for goal in grid.cells().step_by(1 + grid.cell_count() / 30) {
            let maze = Maze { exit: Door::closed(goal), ..Maze::new(grid.clone()) };
            let wrong =
                plain::estimates(&maze).into_iter().find(|&(cell, steps)| maze.estimate(cell) != steps);
            assert_eq!(wrong, None, "{grid} to {goal:?}");
        }
    }
    let behind_a_block = Maze::new(Grid::with_blocks(3, 2, |place| place != 1).unwrap());
    let beside = behind_a_block.grid.cell_with_address(&[0, 2]).unwrap();
    assert_eq!(behind_a_block.grid.steps_between(Cell::FIRST, beside), 2);
}

#[test]
fn loops_and_mud_take_their_share_and_change_nothing_of_the_builders() {
    for plain in recipes(1).map(|recipe| recipe.with_doors(Doors::Farthest)) {
        let before = plain.build_and_rate(&Default::default()).unwrap();
        let cells = plain.grid.cell_count();
        let passages = passage_set(&before.maze);
        let standing = plain.grid.inner_walls().len() - passages.len();
        for percent in [10, 50, 100] {
            let recipe = plain.clone().with_loops(percent).with_mud(percent);
            let BuiltMaze { maze, report, .. } = recipe.build_and_rate(&Default::default()).unwrap();
            let share = |of: usize| (of as f64 * percent as f64 / 100.0).round() as usize;
            assert!(passages.is_subset(&passage_set(&maze)));
            assert_eq!(maze.passage_count() - passages.len(), share(standing));
            assert_eq!(maze.cells().into_iter().filter(|&cell| maze.ground(cell) > 1).count(), share(cells));
            assert_eq!(
                (maze.entrance, maze.exit, report),
                (before.maze.entrance, before.maze.exit, before.report.clone())
            );
            assert_eq!(maze.grounds, plain.clone().with_mud(percent).build().unwrap().grounds);
        }
    }
}

#[test]
fn an_end_that_moves_shuts_its_door_and_one_that_does_not_fit_is_refused() {
    let plain = recipe(Grid::square(4, 3), 1).with_doors(Doors::Corners);
    let maze = plain.clone().with_start(&[1, 2]).with_goal(&[2, 3]).build().unwrap();
    assert_eq!((maze.entrance, maze.exit), (Door::closed(Cell(6)), Door::open(Cell(11), Edge::Top)));
    for (refused, cause) in [
        (plain.clone().with_start(&[3, 0]), "from (0, 0) to (2, 3)"),
        (plain.clone().with_goal(&[0, 4]), "no such cell"),
        (plain.clone().with_goal(&[1]), "no such cell"),
        (plain.clone().with_start(&[2, 3]), "both be at (2, 3)"),
        (plain.clone().with_mud(101), "0 to 100"),
    ] {
        assert!(refused.build().unwrap_err().to_string().contains(cause), "{cause}");
    }
    let class_set = plain.with_doors(Doors::Random).with_start(&[0, 0]).batch(40, None).unwrap();
    assert!(class_set.iter().all(|recipe| recipe.build().unwrap().start() == Cell::FIRST));
}

/// Printed pages depend on these.
#[test]
fn a_seeds_loops_and_mud_stay_as_they_are() {
    let codes = [Grid::square(6, 5), Grid::round(3)]
        .map(|grid| recipe(grid, 42).with_loops(50).with_mud(40).build().unwrap().code());
    assert_eq!(codes, ["square-6x5-27t-3b-IBASYaAIALRAAzIAFA", "round-3-7t-0-4QkgBAJoASCBAg"]);
}
