//! Grids, recipes and settings travel as the words and numbers that chose them, and are checked again as they arrive.

use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::solvers::Solver;
use crate::maze::{Builder, DiceKind, Doors, Ends, Grid, Maze, Recipe, Rest};
use crate::picture::{Look, View};
use crate::settings::{Settings, limits};

macro_rules! travels_as {
    ($kind:ty, $plain:ty, $pack:expr, $unpack:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                let pack: fn(&$kind) -> $plain = $pack;
                pack(self).serialize(to)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<$kind, D::Error> {
                let unpack: fn($plain) -> Result<$kind> = $unpack;
                unpack(<$plain>::deserialize(from)?).map_err(D::Error::custom)
            }
        }
    };
}

macro_rules! travel_as_words {
    ($($kind:ty),*) => {$(
        travels_as!($kind, String, |value| value.word().into(), |word| <$kind>::read(&word));
    )*};
}

travel_as_words!(Builder, DiceKind, Doors, Solver, View);

travels_as!(
    Grid,
    (String, Vec<usize>, Option<(Rest, Vec<bool>)>),
    |grid| {
        let are_cells = || grid.whole().cells().map(|place| grid.cell_in(place).is_some()).collect();
        (grid.word().into(), grid.lengths(), grid.rest().map(|rest| (rest, are_cells())))
    },
    |(word, lengths, part)| {
        let mut grid = Grid::named(&word, &lengths)?;
        if let Some((rest, are_cells)) = part {
            grid = grid.part(rest, &|place| are_cells.get(place.index()) == Some(&true))?;
        }
        limits::check_animated(&grid).map(|()| grid)
    }
);

#[derive(Serialize, Deserialize)]
struct PlainRecipe {
    grid: Grid,
    seed: String,
    builder: Builder,
    doors: Doors,
    dice: DiceKind,
    loops_and_mud: [usize; 2],
    ends: [Option<Vec<usize>>; 2],
    own: Option<Arc<Maze>>,
}

travels_as!(
    Recipe,
    PlainRecipe,
    |recipe| {
        let Recipe { grid, seed, builder, doors, dice, loops, mud, ends, own } = recipe.clone();
        let (seed, loops_and_mud, ends) = (seed.to_string(), [loops, mud], [ends.start, ends.goal]);
        PlainRecipe { grid, seed, builder, doors, dice, loops_and_mud, ends, own }
    },
    |PlainRecipe {
         grid,
         seed,
         builder,
         doors,
         dice,
         loops_and_mud: [loops, mud],
         ends: [start, goal],
         own,
     }| {
        let (seed, ends) = (seed.parse()?, Ends { start, goal });
        let recipe = Recipe { grid, seed, builder, doors, dice, loops, mud, ends, own };
        recipe.check().map(|()| recipe)
    }
);

/// All that a `Lab` or a `Sketch` can set. To go by the table of settings would link all of that into each program.
#[derive(Serialize, Deserialize)]
struct PlainSettings {
    recipe: Recipe,
    compared: Vec<Builder>,
    solver: Solver,
    racers: Vec<Solver>,
    view: View,
    solution: bool,
    paused: bool,
    speed: Option<f64>,
}

travels_as!(
    Settings,
    PlainSettings,
    |settings| {
        let Settings { recipe, compared, solver, racers, look, paused, speed, .. } = settings.clone();
        let Look { view, solution, .. } = look;
        PlainSettings { recipe, compared, solver, racers, view, solution, paused, speed }
    },
    |PlainSettings { recipe, compared, solver, racers, view, solution, paused, speed }| {
        let (look, speed) =
            (Look { view, solution, ..Look::default() }, speed.map(limits::checked_speed).transpose()?);
        Settings { compared, solver, racers, look, paused, speed, ..Settings::of(recipe) }.changed(&[])
    }
);
