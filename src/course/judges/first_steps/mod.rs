//! Lessons 2 and 3: another seed, and another size.

mod findings;
mod messages;

use super::{Check, pass_if, pass_with_remark};
use crate::course::Exam;
use crate::maze::{Recipe, Seed};
use crate::player::{Animation, Timeline, Verdict};
use findings::{Cause, Fault, Praise, Remark};

pub fn seed(chosen: &Recipe, cell_size: f64) -> Exam {
    exam_with_fixed_verdict(cell_size, pass_with_remark(check_seed(chosen, cell_size), Praise::AnotherSeed))
}

pub fn larger(chosen: &Recipe, cell_size: f64) -> Exam {
    exam_with_fixed_verdict(cell_size, pass_if(check_size(chosen, cell_size), Praise::Larger))
}

/// The task is to change the program, so the maze that is shown makes no difference to the verdict.
fn exam_with_fixed_verdict(cell_size: f64, verdict: Verdict) -> Exam {
    Exam::new(&[], move |recipe| {
        let timeline = Timeline::from_recipe(recipe, Default::default(), cell_size, 0)?;
        Ok(Animation { verdict: Some(verdict.clone()), ..Animation::from_timelines(vec![timeline]) })
    })
}

fn cols_and_rows(chosen: &Recipe) -> (usize, usize) {
    (chosen.grid.length_for_setting("cols").unwrap_or(0), chosen.grid.length_for_setting("rows").unwrap_or(0))
}

fn check_seed(chosen: &Recipe, cell_size: f64) -> Check<Option<Remark>> {
    let (cols, rows) = cols_and_rows(chosen);
    if chosen.seed == Seed::from_number(7) {
        let has_usual_size = cols == 12 && rows == 10;
        return Ok(if has_usual_size { None } else { Some(Remark::OtherSize { cols, rows }) });
    }
    let cause = if cols == 7 {
        Some(Cause::ColumnsChanged)
    } else if rows == 7 {
        Some(Cause::RowsChanged)
    } else if cell_size == 7.0 {
        Some(Cause::CellSizeChanged)
    } else if chosen.seed == Seed::from_number(42) {
        Some(Cause::SeedUnchanged)
    } else {
        None
    };
    Err(Verdict::fail(Fault::WrongSeed { seed: chosen.seed.clone() }).with_notes(cause))
}

fn check_size(chosen: &Recipe, cell_size: f64) -> Check {
    let (cols, rows) = cols_and_rows(chosen);
    let fault = if cols == 16 && rows == 20 {
        Fault::ColumnsAndRowsSwapped
    } else if cols != 20 {
        Fault::WrongColumns { cols }
    } else if rows != 16 {
        Fault::WrongRows { rows }
    } else if cell_size != 18.0 {
        Fault::WrongCellSize { cell_size }
    } else {
        return Ok(());
    };
    Err(Verdict::fail(fault))
}
