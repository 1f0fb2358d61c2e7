//! The settings that change how a maze looks.

use super::palette;
use crate::base::words::Word;
use crate::turtle::Color;

/// A way to show a maze.
///
/// ```no_run
/// use turtle_maze::{Lab, View};
/// Lab::new(8, 6).view(View::Both).show();
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum View {
    /// The walls that still stand.
    #[default]
    Walls,
    /// A circle for each cell and a line for each passage.
    Network,
    /// The walls, and beside them the network.
    Both,
    /// The walls, with each cell colored by its distance from the start.
    Distance,
}

impl Word for View {
    const KIND: &str = "view";
    const WORDS: &[(Self, &str)] = &[
        (Self::Walls, "walls"),
        (Self::Network, "network"),
        (Self::Both, "both"),
        (Self::Distance, "distance"),
    ];
}

impl View {
    pub(crate) fn has_network(self) -> bool {
        matches!(self, View::Network | View::Both)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Thickness {
    Thin,
    Normal,
    Thick,
}

impl Word for Thickness {
    const KIND: &str = "thickness";
    const WORDS: &[(Self, &str)] = &[(Self::Thin, "thin"), (Self::Normal, "normal"), (Self::Thick, "thick")];
}

impl Thickness {
    pub fn in_cells(self) -> f64 {
        match self {
            Thickness::Thin => 0.04,
            Thickness::Normal => 0.08,
            Thickness::Thick => 0.18,
        }
    }
}

/// The choices that change a maze's picture, and not the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub view: View,
    pub thickness: Thickness,
    pub wall_color: Color,
    pub background: Color,
    /// If this is true, a PNG or an SVG has no background. Everywhere else the background is white.
    pub is_transparent: bool,
    /// Whether the solution is shown.
    pub solution: bool,
}

impl Look {
    /// Warns of colors that would be hard to see in a picture.
    pub fn warnings(self) -> Vec<String> {
        let floor = if self.view == View::Distance { palette::distance(0, 1) } else { self.background };
        let mut warnings = Vec::new();
        if !self.wall_color.shows_on(floor) {
            warnings.push("The wall color will hardly show on what lies behind it: choose another.".into());
        }
        if self.solution && palette::RED.contrast(floor) < 1.2 {
            warnings.push("The red solution will hardly show on this background: choose another.".into());
        }
        warnings
    }
}

impl Default for Look {
    fn default() -> Look {
        Look {
            view: View::Walls,
            thickness: Thickness::Normal,
            wall_color: palette::NAVY,
            background: Color::WHITE,
            is_transparent: false,
            solution: false,
        }
    }
}
