//! What a game asks of a planet.

use hexplanet::glam::Vec3;
use hexplanet::{Biome, Planet, Recipe, Water};

fn planet(link: &str) -> Planet {
    Recipe::from_link(link).unwrap().generate().unwrap()
}

const SHAPES: [&str; 4] =
    ["v=1&detail=12", "v=2&detail=8&grid=quad", "v=2&region=10,20,200,14,9", "v=1&detail=12&local=300"];

#[test]
fn the_graph_is_the_tiles_and_has_no_neighbour_beyond_a_rim() {
    for link in SHAPES {
        let planet = planet(link);
        let graph = planet.graph();
        for tile in planet.grid.tiles().map(|id| planet.tile(id)) {
            let run = graph.offsets[tile.id] as usize..graph.offsets[tile.id + 1] as usize;
            let corners: Vec<_> = graph.corners[run.clone()].iter().map(|at| at.as_dvec3().to_array()).collect();
            let mut neighbors: Vec<i32> = tile.neighbors.iter().map(|&next| next as i32).collect();
            neighbors.resize(corners.len(), -1);
            assert_eq!((corners, neighbors), (tile.corners, graph.neighbors[run].to_vec()), "{link}");
            assert_eq!(graph.centers[tile.id].as_dvec3().to_array(), tile.center, "{link}");
        }
        assert_eq!(graph.neighbors.contains(&-1), planet.is_local(), "{link}");
    }
}

#[test]
fn rings_are_what_steps_of_one_reach() {
    for link in SHAPES {
        let planet = planet(link);
        for steps in [0, 1, 4, u32::MAX] {
            let (mut ring, reach) = (planet.within(40, steps), planet.reach_by(40, steps.into(), |_, _| 1.0).unwrap());
            let steps_to = |tile: &usize| reach.costs[reach.tiles.iter().position(|other| other == tile).unwrap()];
            assert!(ring.iter().map(steps_to).is_sorted() && reach.costs.is_sorted(), "{link}");
            ring.sort();
            ring.dedup();
            assert_eq!(ring.len(), reach.tiles.len(), "{link}");
        }
    }
}

#[test]
fn a_route_pays_for_each_step_in_its_own_direction_and_agrees_with_reach() {
    let planet = planet("v=1&detail=12");
    // Going north is dear, and some tiles are free or blocked.
    let cost = |from: usize, to: usize| match to % 11 {
        0 => f64::INFINITY,
        1 => 0.0,
        _ if planet.grid.center(to).y > planet.grid.center(from).y => 3.0,
        _ => 0.5,
    };
    let reach = planet.reach_by(700, 12.0, cost).unwrap();
    assert!(reach.tiles.len() > 50 && reach.tiles[0] == 700);
    for to in planet.grid.tiles().step_by(7) {
        let (route, index) = (planet.route_by(700, to, cost).unwrap(), reach.tiles.iter().position(|&tile| tile == to));
        assert_eq!(
            route.as_ref().map(|route| route.cost).filter(|&cost| cost <= 12.0),
            index.map(|at| reach.costs[at])
        );
        let Some(route) = route else { continue };
        assert_eq!((route.tiles[0], route.tiles[route.tiles.len() - 1]), (700, to));
        assert_eq!(route.tiles.windows(2).map(|step| cost(step[0], step[1])).sum::<f64>() + 0.0, route.cost);
    }
    assert_eq!(planet.route_by(700, 11, cost).unwrap(), None);
}

#[test]
fn a_budget_pays_for_steps_that_add_up_to_it() {
    let planet = planet("v=1&detail=8");
    for step in [0.1, f64::from(0.1f32), f64::from(1.0f32 / 3.0)] {
        let budget = (3.0 * step * 1000.0).round() / 1000.0;
        assert_eq!(planet.reach_by(5, budget, |_, _| step).unwrap().tiles.len(), planet.within(5, 3).len());
    }
}

#[test]
fn without_costs_reach_keeps_to_dry_land_as_routes_do() {
    let planet = planet("v=2&detail=16");
    let start = planet.starts(1).unwrap()[0];
    let reach = planet.reach(start, 4000.0).unwrap();
    assert!(reach.tiles.len() > 20);
    for (&tile, &cost) in reach.tiles.iter().zip(&reach.costs) {
        assert!((planet.route(start, tile).unwrap().cost - cost).abs() < 1e-6);
    }
}

#[test]
fn bad_costs_budgets_and_counts_are_refused() {
    let planet = planet("v=1&detail=8");
    for bad in [-1.0, f64::NAN] {
        let refusal = planet.route_by(0, 300, |_, to| if to == 300 { bad } else { 1.0 }).unwrap_err().to_string();
        assert!(refusal.starts_with("entering tile 300 costs"), "{refusal}");
        assert!(planet.reach(0, bad).unwrap_err().to_string().starts_with("budget"));
    }
    assert!(planet.starts(0).is_err() && planet.starts(101).is_err());
    let refusal = self::planet("v=1&detail=8&land=0").starts(2).unwrap_err().to_string();
    assert!(refusal.contains("livable land"), "{refusal}");
}

fn is_good(planet: &Planet, tile: usize) -> bool {
    let is_barren = matches!(
        planet.biome[tile],
        Biome::Ice | Biome::Desert | Biome::Tundra | Biome::SnowyMountain | Biome::RockyMountain
    );
    planet.water[tile] == Water::None && !is_barren
}

/// The degrees between the nearest two, and the poorest one's good tiles within some steps, against the richest one's.
fn gap_and_fairness(planet: &Planet, starts: &[usize], steps: u32) -> (f32, f32) {
    let pairs =
        starts.iter().enumerate().flat_map(|(index, &one)| starts[..index].iter().map(move |&other| [one, other]));
    let gap = pairs.map(|pair| pair.map(|tile| planet.grid.center(tile))).map(|[one, other]| one.angle_between(other));
    let good = |&start: &usize| planet.within(start, steps).into_iter().filter(|&tile| is_good(planet, tile)).count();
    let (poorest, richest) = (starts.iter().map(good).min().unwrap(), starts.iter().map(good).max().unwrap());
    (gap.fold(f32::MAX, f32::min).to_degrees(), poorest as f32 / richest as f32)
}

#[test]
fn starts_are_far_apart_and_about_equal_over_many_seeds() {
    let mut fairnesses = Vec::new();
    for (v, seed) in (0..40).map(|seed| (1 + seed % 2, seed)) {
        let planet = planet(&format!("v={v}&seed={seed}"));
        for (count, least_gap) in [(2, 120.0), (6, 40.0)] {
            let starts = planet.starts(count).unwrap();
            assert!(starts.len() == count && starts.iter().all(|&tile| is_good(&planet, tile)));
            for steps in [3, 6] {
                let (gap, fairness) = gap_and_fairness(&planet, &starts, steps);
                assert!(gap > least_gap && fairness > 0.75, "v={v}&seed={seed}, {count} starts: {gap}°, {fairness}");
                fairnesses.extend((count == 6).then_some(fairness));
            }
        }
    }
    fairnesses.sort_by(f32::total_cmp);
    println!("fairness of six starts: least {}, median {}", fairnesses[0], fairnesses[fairnesses.len() / 2]);
    assert!(fairnesses[fairnesses.len() / 2] > 0.85);
}

#[test]
fn starts_differ_on_any_grid_even_when_land_is_short() {
    let whole = planet("v=2&detail=16");
    let (lat, lon) = whole.lat_lon(whole.starts(1).unwrap()[0]);
    let region = format!("v=2&region={lat},{lon},100,20,14");
    for link in ["v=1&detail=4", "v=2&detail=100", "v=1&detail=16&grid=quad", &region] {
        let mut starts = planet(link).starts(8).unwrap();
        starts.sort();
        starts.dedup();
        assert_eq!(starts.len(), 8, "{link}");
    }
}

#[test]
fn a_matrix_turns_without_scaling_and_faces_south() {
    for link in SHAPES {
        let planet = planet(link);
        for tile in planet.grid.tiles().step_by(13) {
            let matrix = planet.matrix(tile, 1.0);
            let up = if planet.is_local() { Vec3::Y } else { planet.grid.center(tile) };
            assert!((matrix.determinant() - 1.0).abs() < 1e-4 && matrix.transform_vector3(Vec3::Y).distance(up) < 1e-5);
            let ahead = matrix.transform_vector3(Vec3::Z);
            assert!(if planet.is_local() { ahead.z > 0.99 } else { ahead.y <= 1e-6 }, "{link}");
        }
    }
}

#[test]
fn a_small_brush_clears_just_the_tile_that_it_is_put_on() {
    let before = planet("v=2&seed=finch");
    for tile in before.grid.tiles().filter(|&tile| before.biome[tile] == Biome::Forest).step_by(40) {
        let (lat, lon) = before.lat_lon(tile);
        let edit = format!("tool=biome&biome=desert&size=0.8&path={lat},{lon}");
        let after = before.recipe().with_texts(&[("edits".into(), edit)]).unwrap().generate().unwrap();
        let changed: Vec<usize> = before.grid.tiles().filter(|&tile| before.biome[tile] != after.biome[tile]).collect();
        assert_eq!(changed, [tile]);
    }
}

#[test]
fn a_small_sea_brush_floods_its_tile_even_where_a_great_river_runs() {
    let before = planet("v=2&seed=darwin");
    let is_great = |&tile: &usize| before.water[tile] == Water::None && before.discharge[tile] > 2500.0;
    let tiles: Vec<usize> = before.grid.tiles().filter(is_great).collect();
    for &tile in tiles.iter().step_by(tiles.len() / 16) {
        let (lat, lon) = before.lat_lon(tile);
        let edit = format!("tool=sea&size=1.1&path={lat},{lon}");
        let after = before.recipe().with_texts(&[("edits".into(), edit)]).unwrap().generate().unwrap();
        assert_eq!(after.water[tile], Water::Ocean, "tile {tile}");
    }
}
