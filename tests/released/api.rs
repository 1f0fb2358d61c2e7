//! Every released item, with its type. This file stops compiling if one of them changes.

#![allow(clippy::type_complexity, reason = "the types are the point")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;

use turtle_maze::lesson::{self, Estimate, Explorer, Notebook, Robot, Scout};
use turtle_maze::*;

type Result<T> = std::result::Result<T, Error>;
type Spot = (usize, usize);
type Carve = fn(&mut Maze, &mut Dice, Cell);
type Draw = fn(&mut Turtle, &Maze);

const _: fn() -> ExitCode = run_program;

const _: fn(usize, usize) -> Result<Grid> = Grid::square;
const _: [fn(usize, usize) -> Result<Grid>; 2] = [Grid::hex, Grid::triangle];
const _: fn(&Grid, &Outline) -> Result<Grid> = Grid::with_outline;
const _: [fn(&str) -> Result<Outline>; 2] = [Outline::text, str::parse];
const _: fn(&[u8]) -> Result<Outline> = Outline::picture;
const _: [Outline; 5] = [Outline::Heart, Outline::Star, Outline::Tree, Outline::Egg, Outline::Turtle];
const _: fn(Outline) -> bool = |outline| matches!(outline, Outline::Text { .. } | Outline::Picture { .. });
const _: fn(usize) -> Result<Grid> = Grid::round;
const _: fn(&[usize]) -> Result<Grid> = Grid::lattice;
const _: fn(&Grid) -> usize = Grid::cell_count;
const _: fn(Cell) -> usize = Cell::index;
const _: fn() -> Seed = Seed::random;
const _: fn(&str) -> Result<Seed> = str::parse;
const _: fn(&mut Dice, usize) -> usize = Dice::below;
const _: fn(&mut Dice, &mut [String]) = Dice::shuffle;

const _: fn(Grid, Seed) -> Recipe = Recipe::new;
const _: fn(Recipe, Builder) -> Recipe = Recipe::with_builder;
const _: fn(Recipe, Doors) -> Recipe = Recipe::with_doors;
const _: fn(Recipe, DiceKind) -> Recipe = Recipe::with_dice;
const _: [fn(Recipe, usize) -> Recipe; 2] = [Recipe::with_loops, Recipe::with_mud];
const _: [fn(Recipe, &[usize]) -> Recipe; 2] = [Recipe::with_start, Recipe::with_goal];
const _: fn(&Recipe) -> &Seed = Recipe::seed;
const _: fn(&Recipe) -> Result<Maze> = Recipe::build;
const _: fn(&Recipe) -> Result<Dice> = Recipe::new_dice;
const _: fn(&Recipe, usize, Option<Rating>) -> Result<Vec<Recipe>> = Recipe::batch;
const _: fn(&Recipe, usize, Option<Rating>) -> Result<Vec<Recipe>> = Recipe::even_batch;
const _: fn(Recipe) -> Box<dyn Iterator<Item = Step> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> =
    |recipe| Box::new(recipe.steps().unwrap());

const _: fn(Grid) -> Maze = Maze::new;
const _: [fn(&Maze) -> usize; 3] = [Maze::rows, Maze::cols, Maze::cell_count];
const _: [fn(&Maze) -> Cell; 2] = [Maze::start, Maze::goal];
const _: [fn(&Maze, Cell) -> Vec<Cell>; 2] = [Maze::neighbors, Maze::open_neighbors];
const _: fn(&Maze, usize, usize) -> Cell = Maze::cell;
const _: fn(&Maze, Cell) -> Spot = Maze::row_col;
const _: fn(&Maze, usize, usize) -> (f64, f64) = Maze::corner;
const _: fn(&Maze, usize, usize, Side) -> bool = Maze::has_wall;
const _: fn(&Maze) -> f64 = Maze::cell_size;
const _: fn(&Maze) -> Vec<Cell> = Maze::cells;
const _: fn(&Maze, Cell) -> String = Maze::name;
const _: fn(&Maze, Cell) -> (f64, f64) = Maze::center;
const _: fn(&Maze, Cell) -> bool = Maze::is_visited;
const _: fn(&mut Maze, Cell, Cell) = Maze::carve;
const _: fn(&Maze) -> Vec<(Cell, Cell)> = Maze::passages;
const _: fn(&Maze) -> Option<Vec<Cell>> = Maze::solve;
const _: fn(&Maze) -> bool = Maze::is_perfect;
const _: fn(&Maze) -> Option<Report> = Maze::report;
const _: [fn(&Maze, Cell) -> usize; 2] = [Maze::ground, Maze::estimate];
const _: fn(&Maze, Cell, Cell) -> usize = Maze::cost;
const _: fn(&Maze, Solver) -> Result<Search> = Maze::search;
const _: fn(&Search) -> &[Cell] = Search::visits;
const _: fn(&Search) -> Option<&[Cell]> = Search::path;
const _: fn(&Search) -> Option<usize> = Search::cost;
const _: fn(&Report) -> &[Cell] = Report::solution;
const _: [fn(&Report) -> usize; 2] = [Report::wrong_turns, Report::dead_ends];
const _: fn(&Report) -> Rating = Report::rating;

const _: [fn() -> Settings; 2] = [Settings::new, Settings::default];
const _: fn(&Settings, &[(&str, &str)]) -> Result<Settings> = Settings::with;
const _: fn(&Settings) -> Result<Recipe> = Settings::recipe;
const _: fn(&Settings) -> Result<String> = Settings::link;
const _: fn(&str) -> Result<Settings> = Settings::from_link;
const _: fn(PathBuf) -> Result<Settings> = Settings::open;
const _: fn(String) -> Result<Settings> = Settings::from_text;
const _: fn(Vec<u8>) -> Result<Settings> = Settings::from_text;
const _: fn(&Settings) -> Result<Vec<Recipe>> = Settings::recipes;
const _: fn(&Settings, PathBuf) -> Result<Vec<String>> = Settings::save;

const _: [fn() -> Turtle; 2] = [Turtle::new, Turtle::default];
const _: [fn(&mut Turtle); 5] = [Turtle::penup, Turtle::pendown, Turtle::home, Turtle::clear, Turtle::reset];
const _: [fn(&mut Turtle); 4] =
    [Turtle::begin_fill, Turtle::end_fill, Turtle::hideturtle, Turtle::showturtle];
const _: [fn(&mut Turtle, i32); 4] = [Turtle::forward, Turtle::backward, Turtle::left, Turtle::right];
const _: [fn(&mut Turtle, f32); 4] = [Turtle::setheading, Turtle::circle, Turtle::pensize, Turtle::speed];
const _: [fn(&mut Turtle, usize, f64); 2] = [Turtle::goto, Turtle::arc];
const _: [fn(&mut Turtle, String); 4] = [Turtle::pencolor, Turtle::fillcolor, Turtle::bgcolor, Turtle::write];
const _: fn(&mut Turtle, &'static str, String) = Turtle::color;
const _: fn(&mut Turtle, u8, &'static str) = Turtle::dot;
const _: fn(&Turtle) -> (f64, f64) = Turtle::position;
const _: fn(&Turtle) -> f64 = Turtle::heading;
const _: fn(&Turtle) -> bool = Turtle::isdown;
const _: fn(&Turtle) -> &Drawing = Turtle::drawing;
const _: [fn(&mut Turtle, i32); 3] = [Turtle::setx, Turtle::sety, Turtle::width];
const _: [fn(&mut Turtle, f64, usize); 2] = [Turtle::teleport, Turtle::circle_in_steps];
const _: fn(&mut Turtle, f32, i32, u8) = Turtle::arc_in_steps;
const _: fn(&mut Turtle, char, &'static str, u32) = Turtle::write_aligned;
const _: fn(&mut Turtle, String) = Turtle::shape;
const _: fn(&mut Turtle) = Turtle::stamp;
const _: [fn(&Turtle) -> f64; 2] = [Turtle::xcor, Turtle::ycor];
const _: [fn(&Turtle, i32, f64) -> f64; 2] = [Turtle::towards, Turtle::distance];
const _: fn(&Turtle) -> bool = Turtle::filling;
const _: fn(u8, i32, f64) -> String = rgb;
const _: fn(&Drawing) -> bool = Drawing::is_empty;
const _: fn(&Drawing, &'static str) -> Result<()> = Drawing::save;

const _: fn(usize, usize) -> Lab = Lab::new;
const _: fn(usize) -> Lab = Lab::round;
const _: fn(&[usize]) -> Lab = Lab::lattice;
const _: [fn(Lab, f64) -> Lab; 3] = [Lab::cell_size, Lab::speed, Lab::seed];
const _: fn(Lab, Builder) -> Lab = Lab::builder;
const _: fn(Lab, Doors) -> Lab = Lab::doors;
const _: fn(Lab, DiceKind) -> Lab = Lab::dice;
const _: fn(Lab, View) -> Lab = Lab::view;
const _: fn(Lab, usize) -> Lab = Lab::extra_passages;
const _: fn(Grid) -> Lab = Lab::of;
const _: [fn(Lab, usize) -> Lab; 2] = [Lab::loops, Lab::mud];
const _: [fn(Lab, &[usize]) -> Lab; 2] = [Lab::start, Lab::goal];
const _: fn(Lab, Solver) -> Lab = Lab::solver;
const _: fn(Lab, &[Builder]) = Lab::compare;
const _: fn(Lab, &[Solver]) = Lab::race;
const _: [fn(Lab) -> Lab; 2] = [Lab::paused, Lab::read_flags];
const _: fn(&Lab) -> Recipe = Lab::recipe;
const _: fn(Lab, Box<dyn Fn(&mut Turtle, &Maze) + Send + Sync>) = Lab::run;
const _: [fn(Lab); 3] = [Lab::show, Lab::compare_builders, Lab::compare_searches];
const _: [fn() -> Sketch; 2] = [Sketch::new, Sketch::default];
const _: fn(Sketch) -> Sketch = Sketch::paused;
const _: fn(Sketch, i32) -> Sketch = Sketch::speed;
const _: fn(Sketch) -> Sketch = Sketch::hide_axes;
const _: fn(Sketch, Box<dyn FnOnce(&mut Turtle) + Send>) = Sketch::run;

const _: fn(fn(&mut Turtle)) = lesson::one_cell;
const _: [fn(Lab); 2] = [lesson::another_seed, lesson::larger];
const _: fn(
    fn(usize, usize, usize, usize) -> Vec<Spot>,
    fn(usize, usize) -> Notebook,
    fn(&mut Notebook, Spot, Spot),
) = lesson::grid;
const _: [fn(Draw); 2] = [lesson::walls, lesson::doors];
const _: fn(fn(&mut Turtle, &Maze, &[(Spot, Spot)])) = lesson::three_bugs;
const _: fn(Carve) = lesson::recursion;
const _: fn(Carve, Carve) = lesson::own_stack;
const _: fn(fn(&mut Explorer) -> Vec<Cell>, fn(&mut Turtle, &Maze, &[Cell])) = lesson::search;
const _: fn(Lab, Draw) = lesson::graph;
const _: fn(fn(&mut Maze, &mut Dice)) = lesson::invent;
const _: fn(Vec<Vec<bool>>, Vec<(Spot, Spot)>) -> Notebook = |visited, removed| Notebook { visited, removed };
const _: [fn(&Explorer) -> Cell; 2] = [Explorer::start, Explorer::goal];
const _: fn(&Explorer) -> usize = Explorer::cell_count;
const _: fn(&Explorer, Cell) -> String = Explorer::name;
const _: fn(&mut Explorer, Cell) -> Vec<Cell> = Explorer::visit;
const _: fn(fn(&mut Scout) -> Vec<Cell>) = lesson::dijkstra;
const _: fn(fn(&mut Scout, Estimate) -> Vec<Cell>, Estimate, Estimate) = lesson::a_star;
const _: fn(fn(&Scout, Cell) -> usize) -> Estimate = |estimate| estimate;
const _: [fn(&Scout) -> Cell; 2] = [Scout::start, Scout::goal];
const _: fn(&Scout) -> usize = Scout::cell_count;
const _: fn(&Scout, Cell) -> String = Scout::name;
const _: fn(&Scout, Cell) -> Spot = Scout::row_col;
const _: fn(&Scout, Cell) -> usize = Scout::ground;
const _: fn(&Scout, Cell, Cell) -> usize = Scout::cost;
const _: fn(&mut Scout, Cell, usize) -> Vec<Cell> = Scout::visit;
const _: fn(fn(&mut Robot), fn(&mut Robot)) = lesson::robot;
const _: [fn(&Robot) -> bool; 4] = [Robot::wall_ahead, Robot::wall_left, Robot::wall_right, Robot::is_out];
const _: [fn(&mut Robot); 3] = [Robot::forward, Robot::turn_left, Robot::turn_right];

/// Students `match` on a side with no `_`, so it can never have a fifth variant.
const _: fn(Side) = |(Side::Top | Side::Bottom | Side::Left | Side::Right)| {};
const _: fn(Cell, Cell, Cell) -> [Step; 5] = |from, to, cell| {
    use Step::*;
    [Carve { from, to }, Backtrack { from, to }, Keep { from, to }, Visit { cell }, Trace { from, to }]
};
const _: fn(Cell, Cell, Cell) -> [Step; 6] = |from, to, cell| {
    use Step::*;
    [Skip { cell }, Wall { from, to }, Split { from, to }, Start { cell }, Walk { from, to }, Erase { cell }]
};

const fn is_a_value<T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
const fn is_shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
const fn is_equal<T: Eq>() {}
const fn is_partly_equal<T: PartialEq>() {}
const fn is_copied<T: Copy>() {}
const fn is_hashed<T: Hash>() {}
const fn is_ordered<T: Ord>() {}
const fn has_a_default<T: Default>() {}
const fn is_displayed<T: Display>() {}
const fn is_an_error<T: std::error::Error>() {}
const fn is_a_number<T: Number>() {}

const _: () = {
    is_a_value::<(Builder, Cell, Dice, DiceKind, Doors, Grid, Maze, Rating, Recipe, Report, Seed, Side)>();
    is_a_value::<(Step, View, Settings, Drawing, Turtle, Lab, Sketch, Error, Notebook, Explorer)>();
    is_equal::<(Builder, Cell, DiceKind, Doors, Grid, Maze, Rating, Recipe, Report, Seed, Side, Step)>();
    is_equal::<(View, Error, Notebook)>();
    is_partly_equal::<(Settings, Drawing)>();
    is_copied::<(Builder, Cell, DiceKind, Doors, Rating, Side, Step, View)>();
    is_hashed::<(Cell, Seed, Side)>();
    is_ordered::<(Cell, Rating)>();
    has_a_default::<(Builder, DiceKind, View, Drawing, Notebook)>();
    is_displayed::<Grid>();
    is_displayed::<Seed>();
    is_displayed::<Rating>();
    is_an_error::<Error>();
    is_a_number::<u128>();
    is_a_value::<(Outline, Search, Solver)>();
    is_equal::<(Outline, Search, Solver)>();
    is_copied::<Solver>();
    has_a_default::<Solver>();
    is_shared::<(Robot, Scout)>();
};

#[test]
fn the_choices_keep_their_names_their_numbers_and_their_defaults() {
    use {Builder::*, DiceKind::*, Doors::*, Rating::*, Solver::*, View::*};
    assert_eq!([Backtracker, Prim, Kruskal].map(|builder| builder as usize), [0, 1, 2]);
    let later_builders = [Wilson, AldousBroder, HuntAndKill, BinaryTree, Sidewinder, Eller, Division];
    assert_eq!(later_builders.map(|builder| builder as usize), [3, 4, 5, 6, 7, 8, 9]);
    let solvers = [BreadthFirst, DepthFirst, Dijkstra, AStar, Greedy, WallFollower];
    assert_eq!(solvers.map(|solver| solver as usize), [0, 1, 2, 3, 4, 5]);
    assert_eq!([ChaCha, Python].map(|dice| dice as usize), [0, 1]);
    assert_eq!([Walls, Network, Both, Distance].map(|view| view as usize), [0, 1, 2, 3]);
    assert_eq!([VeryEasy, Easy, Medium, Hard, VeryHard].map(|rating| rating as usize), [0, 1, 2, 3, 4]);
    let doors = [TopBottom, LeftRight, Corners, Farthest, Random, Closed, Center, Across];
    assert_eq!(doors.map(|doors| doors as usize), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!((Backtracker, ChaCha, Walls, BreadthFirst), Default::default());
}
