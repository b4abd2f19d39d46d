//! The borders of realms as lines on the globe.
//!
//! A border crosses each edge of the mesh whose ends differ, and halving finds where. The crossings of each triangle are
//! joined, and those pieces are strung into lines that end at a shore, or where three realms meet.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::places::Places;

pub struct Border {
    /// The realms on its two sides, of which one may be wild.
    pub between: [Option<usize>; 2],
    pub path: Vec<Vec3>,
}

impl Places {
    pub fn borders(&self) -> Vec<Border> {
        let (land, grid) = (&self.land, self.land.grid());
        let owners: Vec<Option<usize>> = grid.centers().iter().map(|&at| self.realm_at(at)).collect();
        // From each edge that is crossed, with the lesser realm on its first end, the next such edge or a last point.
        let mut nexts: BTreeMap<[usize; 2], Result<[usize; 2], Vec3>> = BTreeMap::new();
        let mut firsts: BTreeMap<[usize; 2], Option<Vec3>> = BTreeMap::new();
        for one in grid.tiles() {
            let ring: Vec<usize> = grid.neighbors(one).collect();
            for (side, &other) in ring.iter().enumerate().filter(|(_, other)| owners[one] < owners[**other]) {
                if land.is_ocean(one) || land.is_ocean(other) {
                    continue;
                }
                let across = |third: usize| match owners[third] {
                    _ if land.is_ocean(third) => Err((land.at(one) + land.at(other) + land.at(third)).normalize()),
                    owner if owner == owners[one] => Ok([third, other]),
                    owner if owner == owners[other] => Ok([one, third]),
                    _ => Err((land.at(one) + land.at(other) + land.at(third)).normalize()),
                };
                nexts.insert([one, other], across(ring[(side + 1) % ring.len()]));
                firsts.insert([one, other], across(ring[(side + ring.len() - 1) % ring.len()]).err());
            }
        }
        // Open lines first, so that all that is left are rings.
        let (open, rings): (Vec<_>, Vec<_>) = firsts.into_iter().partition(|(_, first)| first.is_some());
        let mut borders = Vec::new();
        for (start, first) in open.into_iter().chain(rings) {
            let (mut edge, mut path) = (Ok(start), Vec::from_iter(first));
            if !nexts.contains_key(&start) {
                continue;
            }
            while let Ok(ends) = edge {
                path.push(self.crossing(ends.map(|end| land.at(end)), owners[ends[0]]));
                let Some(next) = nexts.remove(&ends) else { break };
                edge = next;
            }
            path.extend(edge.err());
            borders.push(Border { between: start.map(|end| owners[end]), path });
        }
        borders
    }

    fn crossing(&self, [mut inside, mut outside]: [Vec3; 2], owner: Option<usize>) -> Vec3 {
        for _ in 0..6 {
            let middle = (inside + outside).normalize();
            *if self.realm_at(middle) == owner { &mut inside } else { &mut outside } = middle;
        }
        (inside + outside).normalize()
    }
}
