//! Grids, recipes and settings travel as the words and numbers that chose them, and are checked again as they arrive.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::solvers::Solver;
use crate::maze::{Grid, Recipe, Rest, Seed};
use crate::settings::{Key, Settings, limits};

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

travels_as!(Solver, String, |solver| solver.word().into(), |word| Solver::read(&word));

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

travels_as!(Recipe, Settings, |recipe| Settings::of(recipe.clone()), |settings| Ok(settings.recipe));

travels_as!(
    Settings,
    (Grid, Vec<(String, String)>),
    |settings| {
        let pair = |key: Key| Some((key.word().into(), settings.value(key)?));
        (settings.recipe.grid.clone(), settings.keys_in_link().filter_map(pair).collect())
    },
    |(grid, pairs)| {
        let changes = pairs.into_iter().map(|(word, value)| Ok((Key::read(&word)?, value)));
        Settings::of(Recipe::new(grid, Seed::number(0))).changed(&changes.collect::<Result<Vec<_>>>()?)
    }
);
