//! Work that may take long, cut into slices, so that a screen can show its progress and stop it.
//!
//! It is written as `async` code that awaits nothing but its [`Progress`]. So it needs no runtime
//! and no thread, which the web page does not have.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::host::Host;

/// Of each tick, for a long job. The rest is for drawing.
pub const SLICE_MILLIS: f64 = 12.0;

/// Where a job says how much of it is done.
#[derive(Clone)]
pub struct Progress {
    done: Rc<Cell<f64>>,
    /// The start and the length of its share of the whole job.
    share: (f64, f64),
}

impl Progress {
    /// Ends a slice.
    pub(crate) async fn reach(&self, done: u64, all: u64) {
        self.done.set(self.share.0 + self.share.1 * done as f64 / all.max(1) as f64);
        self.pause().await;
    }

    /// Ends a slice, and leaves the progress as it is.
    pub(crate) async fn pause(&self) {
        let mut has_paused = false;
        let is_ready = |has_paused| if has_paused { Poll::Ready(()) } else { Poll::Pending };
        poll_fn(|_| is_ready(std::mem::replace(&mut has_paused, true))).await;
    }

    /// For one of so many equal parts.
    pub(crate) fn part(&self, index: usize, count: usize) -> Self {
        let length = self.share.1 / count.max(1) as f64;
        Self { done: Rc::clone(&self.done), share: (self.share.0 + length * index as f64, length) }
    }
}

/// Dropping it stops it.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    done: Rc<Cell<f64>>,
}

impl<T: 'static> Job<T> {
    pub(crate) fn new(work: impl AsyncFnOnce(Progress) -> T + 'static) -> Self {
        let done = Rc::default();
        let progress = Progress { done: Rc::clone(&done), share: (0.0, 1.0) };
        Self { work: Box::pin(async move { work(progress).await }), done }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U + 'static) -> Job<U> {
        Job { work: Box::pin(async move { change(self.work.await) }), done: self.done }
    }

    /// Does one slice, and returns the result after the last.
    pub fn step(&mut self) -> Option<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// From 0 to 1.
    pub fn done(&self) -> f64 {
        self.done.get()
    }

    pub(crate) fn run_for(&mut self, millis: f64, host: &Host) -> Option<T> {
        let end = (host.stopwatch)() + millis;
        loop {
            let result = self.step();
            if result.is_some() || (host.stopwatch)() >= end {
                return result;
            }
        }
    }

    /// However long it takes.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}
