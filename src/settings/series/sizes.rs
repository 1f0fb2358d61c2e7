//! The sizes of a set's mazes, and how they shrink until a pencil fits. Links depend on every rule here.

use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::words::Word;
use crate::maze::{Name, Outline, pencil_fits};
use crate::settings::grid::{SIZE_KEYS, changes_to_level};
use crate::settings::outline::lines::has_chosen_lines;
use crate::settings::{Key, Level, Settings};

/// The columns and the rows, or the rings. After them come the lines of a name or the limit on stairs, if there is one.
#[derive(Clone, PartialEq)]
pub struct Size(Vec<(Key, usize)>);

impl Size {
    pub fn of(settings: &Settings) -> Size {
        let grid = &settings.recipe.grid;
        let mut numbers = Vec::new();
        for key in SIZE_KEYS {
            numbers.extend(grid.length_for_setting(key.word()).map(|length| (key, length)));
        }
        numbers.extend(grid.text_lines().map(|lines| (Key::Lines, lines)));
        numbers.extend(grid.stair_limit().map(|limit| (Key::Stairs, limit)));
        Size(numbers)
    }

    pub fn changes(&self) -> Vec<(Key, String)> {
        self.0.iter().map(|&(key, number)| (key, number.to_string())).collect()
    }

    /// The size that lies `step` of `steps` equal steps from this size towards `last`.
    pub fn towards(&self, last: &Size, step: usize, steps: usize) -> Size {
        let mut numbers = Vec::new();
        for (&(key, first), &(_, last)) in self.0.iter().zip(&last.0) {
            numbers.push((key, interpolate(first, last, step, steps)));
        }
        Size(numbers)
    }

    fn lengths(&self) -> Vec<usize> {
        self.0.iter().filter(|(key, _)| SIZE_KEYS.contains(key)).map(|&(_, length)| length).collect()
    }

    fn area(&self) -> usize {
        self.lengths().iter().product()
    }
}

/// The settings of one maze at another level.
pub fn at_level(settings: &Settings, level: Level) -> Result<Settings> {
    settings.with_changes(&changes_to_level(&settings.recipe.grid, level))
}

/// The first and the last size of mazes that grow from `first` to `last`, shrunk so that a pencil fits in this room.
pub fn shrunk_to_fit(first: &Settings, last: &Settings, room: Point) -> Result<[Size; 2]> {
    if let Some(sizes) = shrunk_name(first, last, room) {
        return Ok(sizes);
    }
    let first_size = Size::of(first);
    let last_size = Size::of(last);
    let fitter = Fitter { settings: first, room };
    if fitter.fits(&first_size) && fitter.fits(&last_size) {
        return Ok([first_size, last_size]);
    }

    let smallest = Size::of(&at_level(first, Level::Kids)?);
    let is_growing = first_size.area() <= last_size.area();
    let [mut small, large] = if is_growing { [first_size, last_size] } else { [last_size, first_size] };
    let shrunk_large = fitter.largest_up_to(&large, &smallest);
    // If both ends became the largest size that fits, the mazes would not grow. So they shrink in the same ratio.
    if !fitter.fits(&small) {
        for (index, (_, number)) in small.0.iter_mut().enumerate() {
            let min = smallest.0[index].1.min(*number);
            *number = (*number * shrunk_large.0[index].1 / large.0[index].1).max(min);
        }
        small = fitter.largest_up_to(&small, &smallest);
    }
    Ok(if is_growing { [small, shrunk_large] } else { [shrunk_large, small] })
}

/// A name that does not fit is laid out again for this room, perhaps on other lines. Any other maze gives `None`.
fn shrunk_name(first: &Settings, last: &Settings, room: Point) -> Option<[Size; 2]> {
    let grid = &first.recipe.grid;
    let mut name = grid.outline_name()?;
    let shape = grid.shape()?;
    if name.fits_in(grid, room) && name.fits_in(&last.recipe.grid, room) {
        return Some([first, last].map(Size::of));
    }
    if let Some(Outline::Text(text)) = grid.outline()
        && !has_chosen_lines(grid)
    {
        name = Name::on_best_lines(&text.capitals, shape, &[room]);
    }
    let levels = name.levels(shape, &[room]);
    Some([first, last].map(|settings| {
        let [cols, rows] = levels[Level::nearest(&settings.recipe.grid) as usize];
        Size(vec![(Key::Cols, cols), (Key::Rows, rows), (Key::Lines, name.line_count())])
    }))
}

/// Tries sizes for a maze of these settings in this room.
struct Fitter<'a> {
    settings: &'a Settings,
    room: Point,
}

impl Fitter<'_> {
    /// An outline is slow to cut, and it is never larger than its whole grid. So only that is measured.
    fn fits(&self, size: &Size) -> bool {
        let grid = &self.settings.recipe.grid;
        let Some(shape) = grid.shape() else { return true };
        let whole = (shape.about().make_grid)(&size.lengths());
        let with_floors = whole.and_then(|whole| whole.with_floors(grid.floors().unwrap_or(1)));
        with_floors.is_ok_and(|grid| pencil_fits(&grid, self.room))
    }

    /// The largest size on the way from `wanted` down to `smallest` that fits, or else `smallest`.
    fn largest_up_to(&self, wanted: &Size, smallest: &Size) -> Size {
        if wanted.area() <= smallest.area() {
            return wanted.clone();
        }
        let steps = wanted.lengths().into_iter().max().unwrap_or(1);
        let mut sizes = (0..steps).map(|step| wanted.towards(smallest, step, steps));
        let mut size = sizes.find(|size| self.fits(size)).unwrap_or(smallest.clone());
        // An outline keeps its proportions. Any other maze takes those of the room, so that it fills the page.
        if !self.settings.recipe.grid.has_outline() {
            for (axis, wanted_length) in wanted.lengths().into_iter().enumerate() {
                let mut longer = size.clone();
                while longer.0[axis].1 <= wanted_length && self.fits(&longer) {
                    size = longer.clone();
                    longer.0[axis].1 += 1;
                }
            }
        }
        size
    }
}

/// The length that lies `step` of `steps` equal steps from `first` towards `last`. A half is rounded up.
fn interpolate(first: usize, last: usize, step: usize, steps: usize) -> usize {
    // In a browser, a `usize` has only 32 bits, which is too few for these products.
    let weighted_sum = first as u64 * (steps - step) as u64 + last as u64 * step as u64;
    let steps = steps as u64;
    ((weighted_sum + steps / 2) / steps) as usize
}
