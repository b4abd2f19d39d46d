//! A queue that gives the lowest of its entries first, and of equal ones that with the lowest index.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::math::sort_key;

#[derive(Default)]
pub struct Lowest(BinaryHeap<Reverse<(u64, u32)>>);

impl Lowest {
    pub fn push(&mut self, height: f32, index: usize) {
        self.0.push(Reverse((sort_key(height).into(), index as u32)));
    }

    pub fn pop(&mut self) -> Option<usize> {
        self.0.pop().map(|Reverse((_, index))| index as usize)
    }
}
