//! Keeps each piece in one part. A scrap that lay apart from it would be dragged through other continents as it moved.

use super::fields::mesh;

/// Stands for the owner of ground beyond the trench.
pub const NO_PIECE: u8 = u8::MAX;

/// Leaves each owner its largest part, and lets those grow over the scraps that they touch.
pub fn absorb(owners: &mut [u8]) {
    let neighbors = |node: usize| mesh().neighbors[node].map(usize::from);
    let mut is_seen: Vec<bool> = owners.iter().map(|&owner| owner == NO_PIECE).collect();
    let mut is_settled = is_seen.clone();
    let mut largest: Vec<Vec<usize>> = vec![Vec::new(); usize::from(NO_PIECE)];
    for start in 0..owners.len() {
        if std::mem::replace(&mut is_seen[start], true) {
            continue;
        }
        let (mut part, mut done) = (vec![start], 0);
        while let Some(&node) = part.get(done) {
            for next in neighbors(node) {
                if owners[next] == owners[start] && !std::mem::replace(&mut is_seen[next], true) {
                    part.push(next);
                }
            }
            done += 1;
        }
        let kept = &mut largest[usize::from(owners[start])];
        if part.len() > kept.len() {
            *kept = part;
        }
    }
    let (mut growing, mut done) = (largest.concat(), 0);
    growing.iter().for_each(|&node| is_settled[node] = true);
    while let Some(&node) = growing.get(done) {
        for next in neighbors(node) {
            if !std::mem::replace(&mut is_settled[next], true) {
                owners[next] = owners[node];
                growing.push(next);
            }
        }
        done += 1;
    }
}
