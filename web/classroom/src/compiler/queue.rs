//! Decides whose program is compiled next. The first to come is the first to be served.
//!
//! A compile that takes very long moves to a slow lane, so that it does not delay the class. The same student's next
//! compile then starts in that lane.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

/// An ordinary lesson compiles in half a second.
const SLOW_AFTER: Duration = Duration::from_secs(4);
const MAX_SLOW_COMPILES: usize = 2;

pub struct Queue {
    fast_lane: Semaphore,
    slow_lane: Semaphore,
}

/// Each person has one slot, and a compile needs it. So nobody can fill the queue with many compiles.
#[derive(Default)]
pub struct CompileSlot {
    last_was_slow: bool,
}

impl Queue {
    pub fn new(max_fast_compiles: usize) -> Queue {
        Queue { fast_lane: Semaphore::new(max_fast_compiles), slow_lane: Semaphore::new(MAX_SLOW_COMPILES) }
    }

    /// Waits for a free lane, and then calls `start_job`.
    ///
    /// If the job turns out to be slow while the slow lane is full, it is cancelled and later started again.
    pub async fn run<Job: Future>(&self, slot: &mut CompileSlot, start_job: impl Fn() -> Job) -> Job::Output {
        if !slot.last_was_slow {
            let fast_permit = self.fast_lane.acquire().await;
            let mut job = pin!(start_job());
            if let Ok(output) = timeout(SLOW_AFTER, &mut job).await {
                return output;
            }
            slot.last_was_slow = true;
            drop(fast_permit);
            if let Ok(_slow_permit) = self.slow_lane.try_acquire() {
                return job.await;
            }
        }
        let _slow_permit = self.slow_lane.acquire().await;
        let start = Instant::now();
        let output = start_job().await;
        slot.last_was_slow = start.elapsed() >= SLOW_AFTER;
        output
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    /// Runs one student's compiles, which take the given seconds. Returns the second at which each one ends.
    async fn student(queue: &Queue, durations: &[u64]) -> Vec<u64> {
        let start = Instant::now();
        let mut slot = CompileSlot::default();
        let mut ends = Vec::new();
        for &seconds in durations {
            queue.run(&mut slot, || sleep(Duration::from_secs(seconds))).await;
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
    async fn endless_compiles_delay_the_others_once_and_briefly() {
        let queue = Queue::new(2);
        let endless = || student(&queue, &[20, 20, 20]);
        let (.., last_endless_ends, fast_ends) =
            tokio::join!(biased; endless(), endless(), endless(), endless(), student(&queue, &[1; 50]));
        assert_eq!(last_endless_ends, [40, 80, 120]);
        assert_eq!(fast_ends, (9..59).collect::<Vec<_>>());
    }
}
