//! Whose turn it is. Each student has one place in the queue, and first come is first served.
//!
//! A compile that goes on and on moves to a lane of its own, and its student's next one begins there.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

/// A lesson takes half a second.
const SLOW: Duration = Duration::from_secs(4);
const SLOW_PLACES: usize = 2;

pub struct Queue {
    quick: Semaphore,
    slow: Semaphore,
}

/// Whoever holds a student's turn is compiling for them.
#[derive(Default)]
pub struct Turn {
    was_slow: bool,
}

impl Queue {
    pub fn new(places: usize) -> Queue {
        Queue { quick: Semaphore::new(places), slow: Semaphore::new(SLOW_PLACES) }
    }

    /// If the slow lane is full, slow work is ended, and begun again when there is room.
    pub async fn run<Work: Future>(&self, turn: &mut Turn, begin: impl Fn() -> Work) -> Work::Output {
        if !turn.was_slow {
            let place = self.quick.acquire().await;
            let mut work = pin!(begin());
            if let Ok(outcome) = timeout(SLOW, &mut work).await {
                return outcome;
            }
            turn.was_slow = true;
            drop(place);
            if let Ok(_place) = self.slow.try_acquire() {
                return work.await;
            }
        }
        let _place = self.slow.acquire().await;
        let start = Instant::now();
        let outcome = begin().await;
        turn.was_slow = start.elapsed() >= SLOW;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    /// The second at which each of a student's compiles is done.
    async fn student(queue: &Queue, compiles: &[u64]) -> Vec<u64> {
        let (start, mut turn, mut ends) = (Instant::now(), Turn::default(), Vec::new());
        for &seconds in compiles {
            queue.run(&mut turn, || sleep(Duration::from_secs(seconds))).await;
            ends.push(start.elapsed().as_secs());
        }
        ends
    }

    #[tokio::test(start_paused = true)]
    async fn students_take_turns() {
        let queue = Queue::new(1);
        let ends = tokio::join!(biased; student(&queue, &[1, 1, 1]), student(&queue, &[1]), student(&queue, &[1, 1]));
        assert_eq!(ends, (vec![1, 4, 6], vec![2], vec![3, 5]));
    }

    #[tokio::test(start_paused = true)]
    async fn endless_compiles_hold_up_the_others_once_and_briefly() {
        let queue = Queue::new(2);
        let endless = || student(&queue, &[20, 20, 20]);
        let (.., last, ends) =
            tokio::join!(biased; endless(), endless(), endless(), endless(), student(&queue, &[1; 50]));
        assert_eq!((last, ends), (vec![40, 80, 120], Vec::from_iter(9..59)));
    }
}
