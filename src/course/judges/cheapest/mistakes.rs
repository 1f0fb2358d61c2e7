//! The known mistakes in a search for the cheapest path, and in its estimate.

use crate::course::diagnosis::KnownMistakes;

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(prefix = "cheapest/", serialize_all = "kebab-case")]
pub enum Mistake {
    // These change which cell leaves the queue.
    OrdersByCostAlone,
    OrdersByEstimateAlone,
    TakesMostExpensive,
    TakesOldest,
    TakesNewest,
    TakesLowestCell,
    TakesHighestCell,
    UsesCurrentCellsEstimate,
    OrdersByLastStep,
    OrdersByCostBeforeStep,
    TakesGoalAtSight,

    // These change what happens when a second way to a cell is found.
    KeepsFirstCost,
    KeepsLastCost,
    DoesNotQueueAgain,

    // These change how a neighbor's cost is calculated.
    CountsSteps,
    AddsOneMore,
    AddsGroundAhead,
    AddsGroundBehind,
    AddsBothGrounds,
    UsesLastStepAlone,
    LeavesOutStep,
    VisitsWithTotal,
    AddsEstimateToCost,
}

pub const SEARCH_MISTAKES: KnownMistakes<Mistake> = KnownMistakes {
    groups: &[
        &[
            Mistake::OrdersByCostAlone,
            Mistake::OrdersByEstimateAlone,
            Mistake::TakesMostExpensive,
            Mistake::TakesOldest,
            Mistake::TakesNewest,
            Mistake::TakesLowestCell,
            Mistake::TakesHighestCell,
            Mistake::UsesCurrentCellsEstimate,
            Mistake::OrdersByLastStep,
            Mistake::OrdersByCostBeforeStep,
            Mistake::TakesGoalAtSight,
        ],
        &[Mistake::KeepsFirstCost, Mistake::KeepsLastCost, Mistake::DoesNotQueueAgain],
        &[
            Mistake::CountsSteps,
            Mistake::AddsOneMore,
            Mistake::AddsGroundAhead,
            Mistake::AddsGroundBehind,
            Mistake::AddsBothGrounds,
            Mistake::UsesLastStepAlone,
            Mistake::LeavesOutStep,
            Mistake::VisitsWithTotal,
            Mistake::AddsEstimateToCost,
        ],
    ],
    max_at_once: 3,
};

impl Mistake {
    /// With no estimate, such a mistake either changes nothing, or lets all cells tie and so explains any
    /// order.
    pub fn needs_an_estimate(self) -> bool {
        matches!(
            self,
            Mistake::OrdersByCostAlone
                | Mistake::OrdersByEstimateAlone
                | Mistake::UsesCurrentCellsEstimate
                | Mistake::VisitsWithTotal
                | Mistake::AddsEstimateToCost
        )
    }
}

/// A formula that a student may write in place of "rows plus columns to the goal".
#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(prefix = "estimate/", serialize_all = "kebab-case")]
pub enum WrongFormula {
    AlwaysZero,
    Constant,
    StepsToStart,
    RowAgainstColumn,
    RowAgainstOwnColumn,
    /// The number is how often it counts them.
    OnlyRows(usize),
    OnlyColumns(usize),
    SignedSum,
    Product,
    Squares,
    StepsPlusConstant,
    StepsTimesConstant,
}

pub const WRONG_FORMULAS: KnownMistakes<WrongFormula> = KnownMistakes {
    groups: &[&[
        WrongFormula::AlwaysZero,
        WrongFormula::Constant,
        WrongFormula::StepsToStart,
        WrongFormula::RowAgainstColumn,
        WrongFormula::RowAgainstOwnColumn,
        WrongFormula::OnlyRows(1),
        WrongFormula::OnlyRows(2),
        WrongFormula::OnlyColumns(1),
        WrongFormula::OnlyColumns(2),
        WrongFormula::SignedSum,
        WrongFormula::Product,
        WrongFormula::Squares,
        WrongFormula::StepsPlusConstant,
        WrongFormula::StepsTimesConstant,
    ]],
    max_at_once: 1,
};
