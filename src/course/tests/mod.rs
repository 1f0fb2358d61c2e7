//! Tests of the course as a whole. `tests/answers` checks which fault each judge finds in whole programs.

mod arguments;
mod python;
mod showing;
mod sizes;
mod watching;
