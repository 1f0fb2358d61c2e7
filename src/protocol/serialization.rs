//! Serializes grids, recipes and settings as the words and numbers that chose them.
//!
//! They come from a student's program, so deserializing checks them again.

use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::Error;
use crate::base::words::Word;
use crate::maze::solvers::Solver;
use crate::maze::{Builder, DiceKind, Doors, Ends, Grid, Maze, Recipe, UnusedPlaces};
use crate::picture::{Look, View};
use crate::settings::{Settings, limits};

/// Implements `Serialize` and `Deserialize` for a type, with two functions that convert it to plain data and back.
macro_rules! serialize_through {
    ($type:ty, $pack:path, $unpack:path) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $pack(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let packed = Deserialize::deserialize(deserializer)?;
                $unpack(packed).map_err(D::Error::custom)
            }
        }
    };
}

serialize_through!(Builder, to_word, from_word);
serialize_through!(DiceKind, to_word, from_word);
serialize_through!(Doors, to_word, from_word);
serialize_through!(Solver, to_word, from_word);
serialize_through!(View, to_word, from_word);
serialize_through!(Grid, PackedGrid::new, PackedGrid::unpack);
serialize_through!(Recipe, PackedRecipe::new, PackedRecipe::unpack);
serialize_through!(Settings, PackedSettings::new, PackedSettings::unpack);

fn to_word(value: &impl Word) -> &'static str {
    value.word()
}

fn from_word<T: Word>(word: String) -> Result<T, Error> {
    T::read(&word)
}

#[derive(Serialize, Deserialize)]
struct PackedGrid {
    shape: String,
    lengths: Vec<usize>,
    /// If the grid is only a part of its shape, the list says which of the shape's cells it has.
    part: Option<(UnusedPlaces, Vec<bool>)>,
}

impl PackedGrid {
    fn new(grid: &Grid) -> PackedGrid {
        let mut part = None;
        if let Some(rest) = grid.unused_places() {
            let has_cell = grid.whole().cells().map(|cell| grid.cell_at_place(cell).is_some()).collect();
            part = Some((rest, has_cell));
        }
        PackedGrid { shape: grid.word().into(), lengths: grid.lengths(), part }
    }

    fn unpack(self) -> Result<Grid, Error> {
        let mut grid = Grid::from_shape_name(&self.shape, &self.lengths)?;
        if let Some((rest, has_cell)) = self.part {
            grid = grid.keep_places(rest, &|cell| has_cell.get(cell.index()) == Some(&true))?;
        }
        limits::check_animated(&grid)?;
        Ok(grid)
    }
}

#[derive(Serialize, Deserialize)]
struct PackedRecipe {
    grid: Grid,
    seed: String,
    builder: Builder,
    doors: Doors,
    dice: DiceKind,
    loops: usize,
    mud: usize,
    start: Option<Vec<usize>>,
    goal: Option<Vec<usize>>,
    own_maze: Option<Arc<Maze>>,
}

impl PackedRecipe {
    fn new(recipe: &Recipe) -> PackedRecipe {
        let Recipe { grid, seed, builder, doors, dice, loops, mud, ends, own_maze } = recipe.clone();
        let Ends { start, goal } = ends;
        PackedRecipe { grid, seed: seed.to_string(), builder, doors, dice, loops, mud, start, goal, own_maze }
    }

    fn unpack(self) -> Result<Recipe, Error> {
        let PackedRecipe { grid, seed, builder, doors, dice, loops, mud, start, goal, own_maze } = self;
        let ends = Ends { start, goal };
        let recipe = Recipe { grid, seed: seed.parse()?, builder, doors, dice, loops, mud, ends, own_maze };
        recipe.check()?;
        Ok(recipe)
    }
}

/// This has only the settings that a `Lab` or a `Sketch` can change.
#[derive(Serialize, Deserialize)]
struct PackedSettings {
    recipe: Recipe,
    compared: Vec<Builder>,
    solver: Solver,
    racers: Vec<Solver>,
    view: View,
    solution: bool,
    paused: bool,
    speed: Option<f64>,
    seed_source: Option<u64>,
    has_own_builder: bool,
    has_own_solver: bool,
}

impl PackedSettings {
    fn new(settings: &Settings) -> PackedSettings {
        PackedSettings {
            recipe: settings.recipe.clone(),
            compared: settings.compared.clone(),
            solver: settings.solver,
            racers: settings.racers.clone(),
            view: settings.look.view,
            solution: settings.look.solution,
            paused: settings.paused,
            speed: settings.speed,
            seed_source: settings.seed_source,
            has_own_builder: settings.has_own_builder,
            has_own_solver: settings.has_own_solver,
        }
    }

    fn unpack(self) -> Result<Settings, Error> {
        let settings = Settings {
            compared: self.compared,
            solver: self.solver,
            racers: self.racers,
            look: Look { view: self.view, solution: self.solution, ..Look::default() },
            paused: self.paused,
            speed: self.speed.map(limits::checked_speed).transpose()?,
            seed_source: self.seed_source,
            has_own_builder: self.has_own_builder,
            has_own_solver: self.has_own_solver,
            ..Settings::from_recipe(self.recipe)
        };
        // Applying no changes still checks that the settings fit together.
        settings.with_changes(&[])
    }
}
