//! Slows down whoever guesses at the class code or at a student's word. Those who have joined never come here.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use crate::refusal::{Result, refuse};

/// Room for a whole class's typing mistakes, as all may come from one address.
const FREE_GUESSES: u32 = 20;
const TIME_FOR_A_GUESS: Duration = Duration::from_secs(2);

/// When each address will have paid for its wrong guesses.
#[derive(Default)]
pub struct Guessing(Mutex<HashMap<IpAddr, Instant>>);

impl Guessing {
    /// An address that must wait is not told whether it is right, or waiting would cost it nothing.
    pub fn check<T>(&self, address: IpAddr, now: Instant, guess: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut debts = self.0.lock().expect("no holder panics");
        debts.retain(|_, paid_at| *paid_at > now);
        let paid_at = debts.get(&address).copied().unwrap_or(now);
        if paid_at > now + TIME_FOR_A_GUESS * (FREE_GUESSES - 1) {
            let sentence =
                "There have been too many wrong tries from here. Wait a few seconds, and try again.";
            return Err(refuse(StatusCode::TOO_MANY_REQUESTS, sentence));
        }
        let outcome = guess();
        if outcome.as_ref().is_err_and(|refusal| refusal.status == StatusCode::UNAUTHORIZED) {
            debts.insert(address, paid_at + TIME_FOR_A_GUESS);
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guesser_gets_one_try_in_two_seconds_and_holds_up_no_other_address() {
        let (guessing, start) = (Guessing::default(), Instant::now());
        let [guesser, other] = [1, 2].map(|last| IpAddr::from([127, 0, 0, last]));
        let is_heard = |tenths: u32| {
            let wrong = || Err::<(), _>(refuse(StatusCode::UNAUTHORIZED, ""));
            let refusal =
                guessing.check(guesser, start + Duration::from_millis(100) * tenths, wrong).unwrap_err();
            refusal.status == StatusCode::UNAUTHORIZED
        };
        assert_eq!((0..=600).filter(|&tenths| is_heard(tenths)).count(), 20 + 30);
        let end = start + Duration::from_secs(60);
        assert!(guessing.check(guesser, end, || Ok(())).is_err());
        assert!(guessing.check(other, end, || Ok(())).is_ok());
        assert!(guessing.check(guesser, end + TIME_FOR_A_GUESS, || Ok(())).is_ok());
    }
}
