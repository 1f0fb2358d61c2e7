//! What the judge of lesson 10 can find in the search. The mistakes that a model explains are in `rules.rs`.

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "search/", serialize_all = "kebab-case")]
pub enum Praise {
    ShortestPath,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "search/", serialize_all = "kebab-case")]
pub enum Fault {
    VisitsTwice { cell: String, is_origin: bool },
    NotNearestFirst { early: String, early_steps: usize, waiting: String, waiting_steps: usize },
    NeverReachesGoal { visits: usize },
}

/// A cause that shows directly in the search's calls.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "search/", serialize_all = "kebab-case")]
pub enum Cause {
    VisitsInTwoLines { first_line: u32 },
    AlwaysSameCell,
    NeverVisits,
    AsksAboutCurrentCell,
    IgnoresNeighbors,
    NoNeighborJoins,
    NeighborsNeverLeaveQueue,
}
