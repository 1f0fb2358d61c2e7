//! Slows down anyone who guesses the class code or a password. Students who have joined are not affected.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use crate::error::{ApiError, Result};

/// This allows for the typing mistakes of a whole class, because all students may share one address.
const FREE_GUESSES: u32 = 20;
const PENALTY_PER_GUESS: Duration = Duration::from_secs(2);

/// Each wrong guess adds to its address's penalty, which then runs out as time passes.
#[derive(Default)]
pub struct GuessLimiter {
    penalty_ends: Mutex<HashMap<IpAddr, Instant>>,
}

impl GuessLimiter {
    /// Calls `guess`, unless the address has to wait.
    ///
    /// An address that has to wait is not told whether it guessed right. Otherwise it could simply go on guessing.
    pub fn attempt<T>(&self, address: IpAddr, now: Instant, guess: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut penalty_ends = self.penalty_ends.lock().unwrap();
        penalty_ends.retain(|_, end| *end > now);
        let penalty_end = penalty_ends.get(&address).copied().unwrap_or(now);
        if penalty_end > now + PENALTY_PER_GUESS * (FREE_GUESSES - 1) {
            let message =
                "There have been too many wrong tries from here. Wait a few seconds, and try again.";
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, message));
        }
        let result = guess();
        if let Err(error) = &result
            && error.status == StatusCode::UNAUTHORIZED
        {
            penalty_ends.insert(address, penalty_end + PENALTY_PER_GUESS);
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guesser_gets_one_try_in_two_seconds_and_delays_no_other_address() {
        let limiter = GuessLimiter::default();
        let guesser = IpAddr::from([127, 0, 0, 1]);
        let other = IpAddr::from([127, 0, 0, 2]);
        let wrong_guess = || Err::<(), _>(ApiError::new(StatusCode::UNAUTHORIZED, ""));
        let right_guess = || Ok(());

        let start = Instant::now();
        let mut guesses_answered = 0;
        for tenths in 0..=600 {
            let now = start + Duration::from_millis(100) * tenths;
            let error = limiter.attempt(guesser, now, wrong_guess).unwrap_err();
            if error.status == StatusCode::UNAUTHORIZED {
                guesses_answered += 1;
            }
        }
        assert_eq!(guesses_answered, 20 + 30);

        let end = start + Duration::from_secs(60);
        assert!(limiter.attempt(guesser, end, right_guess).is_err());
        assert!(limiter.attempt(other, end, right_guess).is_ok());
        assert!(limiter.attempt(guesser, end + PENALTY_PER_GUESS, right_guess).is_ok());
    }
}
