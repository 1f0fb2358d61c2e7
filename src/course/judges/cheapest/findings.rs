//! What the judges of lessons 13 and 14 can find. The mistakes that a model explains are in `mistakes.rs`.

/// An estimate that the judge passes to the student's search, in place of the student's first one.
#[derive(Debug, Clone, Copy)]
pub enum EstimateKind {
    Zero,
    TooHigh,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "cheapest/", serialize_all = "kebab-case")]
pub enum Context {
    Step(usize),
    WithEstimate(EstimateKind),
    WithSeed(u64),
}

#[derive(Debug, Clone, strum::IntoStaticStr)]
#[strum(prefix = "cheapest/", serialize_all = "kebab-case")]
pub enum Praise {
    CheapestPath {
        cost: usize,
    },
    /// The numbers of cells are means over all the mazes.
    TradeOff {
        mazes: usize,
        cells_with_estimate: usize,
        cells_with_too_high: usize,
        worse_paths: usize,
    },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "cheapest/", serialize_all = "kebab-case")]
pub enum Remark {
    RepeatedVisits { repeats: usize },
    EstimateCouldBeHigher,
}

/// A cell, and the numbers that decide when it leaves the queue.
#[derive(Debug)]
pub struct QueueEntry {
    pub cell: String,
    pub cost: usize,
    /// Dijkstra's algorithm has no estimate.
    pub estimate: Option<usize>,
}

/// A fault in the search.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "cheapest/", serialize_all = "kebab-case")]
pub enum Fault {
    VisitsUnreachedCell { cell: String },
    StartHasCost { cost: usize },
    WrongCost { cell: String, cost: usize, from: String, cost_before: usize, step_cost: usize },
    WrongOrder { early: QueueEntry, waiting: QueueEntry },
    VisitsAgain { cell: String, cost: usize, earlier_cost: usize },
    GoesOnAfterGoal,
    StopsTooSoon { goal: QueueEntry, waiting: QueueEntry },
    NeverReachesGoal { visits: usize },
    PathTooExpensive { least_cost: usize, path_cost: usize, from: String, to: String },
    IgnoresGivenEstimate(EstimateKind),
}

/// A cause that shows directly in the search's calls.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "cheapest/", serialize_all = "kebab-case")]
pub enum Cause {
    VisitsInTwoLines { first_line: u32 },
    AlwaysSameCell,
    QueuesEqualCost,
    StartCostNotStored,
    QueuesHigherCost,
    ChoosesWrongEntry,
    ReadsMissingCost,
    StopsAtSightOfGoal,
    NeverVisits,
    SkipsNeighbors,
    SkipsNeighborsByTotal,
    LoopEndsEarly,
}

/// A fault in one of the two estimates of lesson 14.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "estimate/", serialize_all = "kebab-case")]
pub enum EstimateFault {
    BelowZero { cell: String },
    TooHighAtGoal { estimate: usize },
    TooHigh { cell: String, estimate: usize, true_cost: usize },
    ZeroAwayFromGoal { cell: String },
    DoesNotGrow { cell: String, steps: usize },

    // These are faults of the function `too_high`.
    NowhereHigher,
    HigherByConstant,
    SavesNothing { mazes: usize, cells_with_estimate: usize, cells_with_too_high: usize },
    StillCheapest { mazes: usize },
}
