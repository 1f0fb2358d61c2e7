//! Finds the formula by which a program draws a wall in the wrong place.

use std::collections::BTreeMap;

use super::{CellStroke, Comparison, Habits, OUT_OF_STEP};
use crate::base::geometry::{Point, rounded};
use crate::course::places;
use crate::maze::Side;
use crate::player::Verdict;
use crate::turtle::Command;

/// A line's four numbers, each as a name and what is added to it, in hundredths.
type Formula = [(&'static str, i64); 4];

impl Habits<'_> {
    /// A line that many cells draw in the same way, and that is none of their sides.
    pub(super) fn misdrawn(&self, comparison: &Comparison) -> Option<Verdict> {
        let mut uses: BTreeMap<(usize, Formula), Vec<CellStroke>> = BTreeMap::new();
        for &(cell, deed, walk) in
            self.strokes.iter().filter(|&&(cell, _, walk)| self.side_of(cell, walk).is_none())
        {
            let Point { x, y } = self.corner(cell);
            let numbers = [deed.pen.at.x, deed.pen.at.y, deed.to.x, deed.to.y];
            for choice in 0..3_usize.pow(4) {
                let formula = [0, 1, 2, 3].map(|place| {
                    let own = if place % 2 == 0 { [("x", x), ("y", y)] } else { [("y", y), ("x", x)] };
                    let (name, value) =
                        *own.get(choice / 3_usize.pow(place as u32) % 3).unwrap_or(&("", 0.0));
                    (name, ((numbers[place] - value) * 100.0).round() as i64)
                });
                uses.entry((choice, formula)).or_default().push((cell, deed, walk));
            }
        }
        let is_wrong = |strokes: &[CellStroke]| {
            let blocks =
                |walk| comparison.blocked.iter().any(|&(_, gap)| self.drawn.ink.runs_over(walk, gap));
            strokes.iter().any(|&(_, _, walk)| comparison.strays.contains(&walk) || blocks(walk))
        };
        let meant = |strokes: &[CellStroke]| {
            let draws = |cell| strokes.iter().any(|stroke| stroke.0 == cell);
            let is_meant = |&side: &Side| self.always(|cell| draws(cell) == self.stands(cell, side));
            Side::ALL
                .into_iter()
                .filter(is_meant)
                .find(|&side| self.always(|cell| self.times(cell, side) == 0))
        };
        let is_common = |strokes: &Vec<_>| strokes.len() >= (self.looked_at.len() / 4).max(3);
        let suspects = uses
            .iter()
            .filter(|(_, strokes)| is_common(strokes) && (is_wrong(strokes) || meant(strokes).is_some()));
        let ((_, formula), strokes) = suspects.min_by_key(|(_, strokes)| usize::MAX - strokes.len())?;
        let [x1, y1, x2, y2] = formula.map(|term| self.term(term));
        let &(_, deed, walk) = strokes.iter().find(|&&stroke| is_wrong(&[stroke])).unwrap_or(&strokes[0]);
        let how = match walk.at(1.0) - walk.at(0.0) {
            way if matches!(deed.command, Command::Forward(_))
                && (way.length() - self.maze.cell_size).abs() < 0.5 =>
            {
                &format!("is no side of the cell. {OUT_OF_STEP}")
            }
            _ if formula.iter().zip(["x", "y", "x", "y"]).any(|(term, own)| ![own, ""].contains(&term.0)) => {
                "mixes up x and y. The order is x1, y1, x2, y2."
            }
            _ if formula.iter().any(|term| term.0.is_empty()) => {
                "does not move along with the cell. Each end must be worked out from x and y."
            }
            way if way.length() == 0.0 => "is only a point. A wall joins two different corners.",
            way if way.x != 0.0 && way.y != 0.0 => "is slanted. A wall keeps either its x or its y.",
            way if (way.length() - self.maze.cell_size).abs() > 0.5 => {
                "is not as long as a cell. From corner to corner is size."
            }
            _ if formula.iter().any(|term| (term.1 as f64 / 100.0) % self.maze.cell_size != 0.0) => {
                "runs between the corners of the grid. From the center of a cell to its side is half of size."
            }
            _ => {
                "lies outside the cell. maze.corner gives the bottom left corner, and y grows upward. Look \
                 at the numbers, and at any line before that changes x or y."
            }
        };
        let side = meant(strokes);
        let whose = side.map_or("For many cells".into(), |side| format!("For the {} wall", side.word()));
        let message = format!("{whose}, the turtle draws from ({x1}, {y1}) to ({x2}, {y2}), which {how}");
        let spots = Vec::from_iter(strokes.iter().map(|stroke| stroke.2));
        Some(
            Verdict::fail(message)
                .by(side.and_then(|side| self.line_for(side)).or(Some(deed.line)))
                .at_deed(Some(deed))
                .at(places::a_few(&spots)),
        )
    }

    /// `x + size`
    fn term(&self, (name, hundredths): (&str, i64)) -> String {
        let (amount, sign) = (hundredths.abs() as f64 / 100.0, if hundredths < 0 { "-" } else { "+" });
        let amount = match amount / self.maze.cell_size {
            1.0 => "size".into(),
            2.0 if !name.is_empty() => "2.0 * size".into(),
            _ => rounded(amount, 2).to_string(),
        };
        match name {
            "" => format!("{}{amount}", sign.trim_matches('+')),
            _ if hundredths == 0 => name.into(),
            _ => format!("{name} {sign} {amount}"),
        }
    }
}
