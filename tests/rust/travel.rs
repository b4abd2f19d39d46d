use std::collections::BTreeSet;

use hexplanet::{Explorer, Planet, Water};
use proptest::prelude::*;

use crate::support::{planet, regions, seeded};

/// A hex planet, a quad planet or a local map, and its largest land mass.
fn country(seed: u32, kind: usize) -> (Planet, Vec<usize>) {
    let planet = planet(&format!("seed={seed}&detail=12&{}", ["", "grid=quad", "land=1&wetness=0&local=99"][kind]));
    let mass = regions(&planet.grid, |tile| (planet.water[tile] == Water::None).then_some(())).remove(0);
    (planet, mass)
}

fn dijkstra(planet: &Planet, from: usize) -> Vec<f64> {
    let (mut costs, mut waiting) =
        (vec![f64::INFINITY; planet.tile_count()], planet.grid.tiles().collect::<BTreeSet<_>>());
    costs[from] = 0.0;
    while let Some(&tile) = waiting.iter().min_by(|&&a, &&b| costs[a].total_cmp(&costs[b])) {
        waiting.remove(&tile);
        planet
            .grid
            .neighbors(tile)
            .for_each(|next| costs[next] = costs[next].min(costs[tile] + planet.step_cost(tile, next)));
    }
    costs
}

proptest! {
    #![proptest_config(seeded(18))]

    #[test]
    fn paths_cost_what_dijkstras_do(seed: u32, kind in 0usize..3) {
        let (planet, mass) = country(seed, kind);
        for (to, least) in dijkstra(&planet, mass[0]).into_iter().enumerate().step_by(7) {
            let Some(route) = planet.route(mass[0], to) else {
                prop_assert!(least.is_infinite());
                continue;
            };
            let walked: f64 = route.tiles.windows(2).map(|step| planet.step_cost(step[0], step[1])).sum();
            prop_assert!((route.cost - least).abs() <= 1e-9 * least && (walked - least).abs() <= 1e-9 * least && route.km <= least);
            prop_assert_eq!((route.tiles[0], route.tiles[route.tiles.len() - 1]), (mass[0], to));
        }
    }

    #[test]
    fn a_maze_is_a_spanning_tree(seed: u32, kind in 0usize..3, cells in 1usize..500) {
        let (planet, mass) = country(seed, kind);
        let maze = planet.maze(Some(mass[0]), cells, 1).unwrap();
        let mut joined = BTreeSet::from([mass[0]]);
        for &[from, to] in &maze.passages {
            prop_assert!(planet.grid.neighbors(from).any(|next| next == to) && joined.contains(&from) && joined.insert(to));
        }
        prop_assert_eq!((joined.len(), &joined), (cells.min(mass.len()), &maze.tiles.iter().copied().collect()));
        prop_assert!(maze.solution[0] == mass[0] && maze.solution.windows(2).all(|step| maze.passages.contains(&[step[0], step[1]])));
    }

    #[test]
    fn the_explorer_reaches_every_cell_by_ways_that_it_has_seen(seed: u32, kind in 0usize..3, walled: bool) {
        let (planet, mass) = country(seed, kind);
        let maze = walled.then(|| planet.maze(Some(mass[0]), 150, 2).unwrap());
        let mut explorer = Explorer::new(&planet, Some(mass[0]), maze.clone()).unwrap();
        let mut visited = BTreeSet::from([explorer.at()]);
        while !explorer.is_done() {
            let (from, known) = (explorer.at(), explorer.seen().len());
            explorer.step(&planet);
            let (to, beside) = (explorer.at(), |a: usize, b: usize| planet.grid.neighbors(a).any(|next| next == b));
            prop_assert!(beside(from, to) && explorer.seen()[..known].contains(&to) && maze.as_ref().is_none_or(|maze| maze.is_open(from, to)));
            prop_assert!(explorer.seen()[known..].iter().all(|&tile| beside(to, tile)));
            visited.insert(to);
        }
        prop_assert_eq!(visited, maze.map_or(mass, |maze| maze.tiles).into_iter().collect());
    }
}
