//! A queue that gives the lowest of its entries first, and of equal ones that with the lowest index.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::math::sort_key;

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

/// Sorts by a number. The library's sort would add 2 kB to an embed for each type that it is used on.
pub fn sorted_by<T: Copy>(items: &[T], key: impl Fn(&T) -> u64) -> Vec<T> {
    let mut queue = Lowest::default();
    items.iter().enumerate().for_each(|(index, item)| queue.0.push(Reverse((key(item), index as u32))));
    std::iter::from_fn(|| queue.pop()).map(|index| items[index]).collect()
}
