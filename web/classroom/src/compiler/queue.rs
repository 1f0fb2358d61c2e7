//! Whose turn it is. Each student has one place in the queue, and first come is first served.
//!
//! A compile that goes on and on moves to a lane of its own, and its student's next one begins there.

use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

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

    pub async fn run<T>(&self, turn: &mut Turn, work: impl Future<Output = T>) -> T {
        let began_slow = turn.was_slow;
        let place = if began_slow { &self.slow } else { &self.quick }.acquire().await;
        let start = Instant::now();
        let step_aside = async {
            sleep(SLOW).await;
            turn.was_slow = true;
            let _place = if began_slow { place } else { self.slow.acquire().await.inspect(|_| drop(place)) };
            std::future::pending().await
        };
        let outcome = tokio::select! {
            outcome = work => outcome,
            never = step_aside => never,
        };
        turn.was_slow = start.elapsed() >= SLOW;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which each of a student's compiles is done.
    async fn student(queue: &Queue, compiles: &[u64]) -> Vec<u64> {
        let (start, mut turn, mut ends) = (Instant::now(), Turn::default(), Vec::new());
        for &seconds in compiles {
            queue.run(&mut turn, async { sleep(Duration::from_secs(seconds)).await }).await;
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
        let (_, _, ends) = tokio::join!(biased; endless(), endless(), student(&queue, &[1; 50]));
        assert_eq!(ends, Vec::from_iter(5..55));
    }
}
