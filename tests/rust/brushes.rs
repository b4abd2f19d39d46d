//! What each edit does to a planet.

use hexplanet::math::direction;
use hexplanet::{Biome, Edit, Edits, Planet, Recipe, Region, Tool, Water};
use proptest::prelude::*;

use crate::support::{
    any_edits, changed_sides, is_land, made_up, mass_shares, mean, planet, seeded, share, validate_water,
};

type Place = [f64; 2];

const WORLD: &str = "v=2&seed=finch&detail=48";
const OCEAN: &str = "v=2&seed=finch&detail=48&land=0";

fn drawn_on(recipe: Recipe, edits: &[Edit]) -> Planet {
    let mut recipe = recipe;
    recipe.edits = Edits::new(edits.to_vec()).unwrap();
    recipe.generate().unwrap()
}

fn drawn(link: &str, edits: &[Edit]) -> Planet {
    drawn_on(Recipe::from_link(link).unwrap(), edits)
}

fn strong(tool: Tool, path: impl Into<Vec<Place>>, size: f64) -> Edit {
    let mut edit = Edit::stroke(tool, path, size);
    edit.strength = 0.9;
    edit
}

fn continent(at: Place) -> Edit {
    Edit::stroke(Tool::Land, [at], 22.0)
}

fn degrees_from(planet: &Planet, tile: usize, [lat, lon]: Place) -> f32 {
    let (at, place) = (planet.grid.center(tile), direction(lat, lon));
    libm::atan2f(at.cross(place).length(), at.dot(place)).to_degrees()
}

fn near(planet: &Planet, place: Place, degrees: f32) -> Vec<usize> {
    planet.grid.tiles().filter(|&tile| degrees_from(planet, tile, place) < degrees).collect()
}

fn land_near(planet: &Planet, place: Place, degrees: f32) -> f32 {
    mean(near(planet, place, degrees).into_iter().map(|tile| f32::from(is_land(planet, tile))))
}

fn heights_near(planet: &Planet, place: Place, degrees: f32) -> Vec<f32> {
    near(planet, place, degrees).into_iter().map(|tile| planet.elevation[tile]).collect()
}

fn summit_near(planet: &Planet, place: Place, degrees: f32) -> f32 {
    heights_near(planet, place, degrees).into_iter().fold(f32::MIN, f32::max)
}

fn spread(values: &[f32]) -> f32 {
    let middle = mean(values.iter().copied());
    mean(values.iter().map(|value| (value - middle) * (value - middle))).sqrt()
}

/// The place, away from the poles, with the most tiles around it that pass a test.
fn heart_of(planet: &Planet, test: impl Fn(usize) -> bool) -> Place {
    let places = (-4..=4).flat_map(|lat| (-16..=16).map(move |lon| [10.0 * f64::from(lat), 10.0 * f64::from(lon)]));
    places.max_by_key(|&place| near(planet, place, 14.0).into_iter().filter(|&tile| test(tile)).count()).unwrap()
}

fn plain_of(planet: &Planet) -> Place {
    heart_of(planet, |tile| planet.water[tile] == Water::None && planet.elevation[tile] < 1000.0)
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn any_edits_leave_a_sound_planet_and_region(
        seed: u32,
        base in "|land=0|land=1|terrain=noise|time=-140",
        edits in any_edits(1..14),
    ) {
        let whole = drawn(&format!("v=2&seed={seed}&detail=24&{base}"), &edits);
        validate_water(&whole);
        let [lat, lon] = edits[0].path[0];
        validate_water(&whole.region(Region::new(lat, lon, 30.0, 20, 20)).unwrap());
    }
}

#[test]
fn land_has_a_ragged_coast_and_a_shelf_and_changes_nothing_far_away() {
    let before = planet(WORLD);
    let sea = heart_of(&before, |tile| before.elevation[tile] < -2000.0);
    let after = drawn(WORLD, &[Edit::stroke(Tool::Land, [sea], 9.0)]);
    assert!(land_near(&after, sea, 5.0) > 0.99);

    let is_shore =
        |&tile: &usize| !is_land(&after, tile) && after.grid.neighbors(tile).any(|next| is_land(&after, next));
    let shore: Vec<usize> = near(&after, sea, 14.0).into_iter().filter(is_shore).collect();
    assert!(spread(&shore.iter().map(|&tile| degrees_from(&after, tile, sea)).collect::<Vec<_>>()) > 0.9);
    let on_shelf = |shore: &[usize]| mean(shore.iter().map(|&tile| f32::from(after.elevation[tile] > -400.0)));
    assert!(on_shelf(&shore) > 0.8 * on_shelf(&after.grid.tiles().filter(is_shore).collect::<Vec<_>>()));

    let far = || before.grid.tiles().filter(|&tile| degrees_from(&before, tile, sea) > 25.0);
    assert!(mean(far().map(|tile| f32::from(is_land(&before, tile) != is_land(&after, tile)))) < 0.001);
    assert!(mean(far().map(|tile| (before.elevation[tile] - after.elevation[tile]).abs())) < 5.0);
}

#[test]
fn a_thin_stroke_is_land_all_along_its_path_but_of_no_even_width() {
    let world = drawn(&format!("{OCEAN}&detail=90"), &[Edit::stroke(Tool::Land, [[0.0, -60.0], [0.0, 60.0]], 2.0)]);
    let is_land_at = |lat: f64, lon: i32| is_land(&world, world.tile_at(lat, lon.into()));
    let width = |lon: i32| (-40..=40).filter(|&step| is_land_at(f64::from(step) / 4.0, lon)).count() as f32 / 4.0;
    let widths: Vec<f32> = (-60..=60).map(width).collect();
    assert!((-60..=60).all(|lon| is_land_at(0.0, lon)));
    assert!(spread(&widths) > 1.0 && mean(widths) < 7.0);
}

#[test]
fn the_later_of_land_and_sea_wins_and_an_inland_sea_stays_sea() {
    let (here, lagoon) = ([5.0, 40.0], Edit::stroke(Tool::Sea, [[5.0, 40.0]], 5.0));
    let inland_sea = drawn(OCEAN, &[continent(here), lagoon.clone()]);
    assert!(land_near(&inland_sea, here, 2.5) == 0.0 && land_near(&inland_sea, [15.0, 40.0], 2.0) == 1.0);
    assert!(land_near(&drawn(OCEAN, &[continent(here), lagoon, continent(here)]), here, 10.0) == 1.0);
    assert_eq!(planet(OCEAN).land_share(), 0.0);
}

#[test]
fn a_stroke_crosses_the_date_line_and_a_pole_by_the_short_way() {
    let strokes = [[[0.0, 170.0], [0.0, -170.0]], [[75.0, 90.0], [75.0, -90.0]]];
    let world = drawn(&format!("{OCEAN}&warmth=15"), &strokes.map(|path| Edit::stroke(Tool::Land, path, 5.0)));
    assert!(land_near(&world, [0.0, 180.0], 2.5) == 1.0 && land_near(&world, [90.0, 0.0], 2.5) == 1.0);
    assert!(land_near(&world, [0.0, 0.0], 60.0) == 0.0 && land_near(&world, [72.0, 0.0], 4.0) == 0.0);
}

#[test]
fn a_range_casts_a_rain_shadow() {
    let (land, ridge) = (Edit::stroke(Tool::Land, [[45.0, -20.0], [45.0, 20.0]], 20.0), [[33.0, -15.0], [57.0, -15.0]]);
    let link = format!("{OCEAN}&mountains=0");
    let (flat, ranged) =
        (drawn(&link, std::slice::from_ref(&land)), drawn(&link, &[land, strong(Tool::Range, ridge, 3.0)]));
    assert!([39.0, 45.0, 51.0].into_iter().all(|lat| summit_near(&ranged, [lat, -15.0], 3.0) > 2500.0));
    let rain =
        |planet: &Planet, place| mean(near(planet, place, 3.0).into_iter().map(|tile| planet.precipitation[tile]));
    // The wind is from the west there.
    assert!(rain(&ranged, [45.0, -6.0]) < 0.8 * rain(&flat, [45.0, -6.0]));
    assert!(rain(&ranged, [45.0, -21.0]) > 1.1 * rain(&flat, [45.0, -21.0]));
}

#[test]
fn raising_lowering_and_smoothing_change_the_ground_that_is_there() {
    let here = [0.0, 0.0];
    let ground = [continent(here), strong(Tool::Range, [[-9.0, 0.0], [9.0, 0.0]], 3.0)];
    let heights = |more: &[Edit]| heights_near(&drawn(OCEAN, &[&ground, more].concat()), here, 4.0);
    let [raised, lowered, smoothed] =
        [Tool::Raise, Tool::Lower, Tool::Smooth].map(|tool| heights(&[strong(tool, [here], 9.0)]));
    let (before, gently) = (heights(&[]), heights(&[Edit::stroke(Tool::Raise, [here], 9.0)]));
    assert!(spread(&smoothed) < 0.3 * spread(&before));
    let [lowered, before, gently, raised] = [lowered, before, gently, raised].map(mean);
    assert!(lowered + 500.0 < before && before + 300.0 < gently && gently + 200.0 < raised);
}

#[test]
fn water_follows_a_drawn_river_through_a_range_whichever_way_it_was_drawn() {
    let ground = [continent([20.0, 0.0]), strong(Tool::Range, [[8.0, 8.0], [32.0, 8.0]], 2.5)];
    let mut path = vec![[20.0, -6.0], [22.0, 3.0], [19.0, 14.0], [20.0, 40.0]];
    for detail in [40, 100] {
        let river = Edit::stroke(Tool::River, path.clone(), 0.0);
        let world = drawn(&format!("{OCEAN}&detail={detail}"), &[&ground[..], &[river]].concat());
        let greatest =
            |place| near(&world, place, 2.0).into_iter().max_by_key(|&tile| world.discharge[tile] as u32).unwrap();
        let mut tile = greatest([21.0, -1.0]);
        while world.lat_lon(tile).1 < 13.0 {
            assert!(world.river[tile] || world.water[tile] == Water::Lake, "it is dry at {:?}", world.lat_lon(tile));
            tile = world.downstream[tile] as usize;
        }
        assert!(degrees_from(&world, tile, [19.0, 14.0]) < 3.0);
        path.reverse();
    }
}

#[test]
fn a_painted_biome_overrules_the_climate_on_land_alone() {
    let (here, land) = ([0.0, 0.0], Edit::stroke(Tool::Land, [[0.0, 0.0]], 9.0));
    let mut paint = Edit::stroke(Tool::Biome, [here], 30.0);
    paint.biome = "taiga".into();
    let (before, after) = (drawn(OCEAN, std::slice::from_ref(&land)), drawn(OCEAN, &[land, paint]));
    assert!(before.elevation == after.elevation && before.koppen == after.koppen);
    for tile in near(&after, here, 16.0) {
        let wanted = if after.water[tile] == Water::None { Biome::Taiga } else { before.biome[tile] };
        assert_eq!(after.biome[tile], wanted);
    }
    let sheet = after.region(Region::new(0.0, 0.0, 10.0, 20, 20)).unwrap();
    assert!(mean(sheet.biome.iter().map(|&biome| f32::from(biome == Biome::Taiga))) > 0.5);
}

#[test]
fn edits_mean_the_same_at_every_detail_and_in_regions() {
    let edits = [continent([-10.0, 100.0]), Edit::stroke(Tool::Sea, [[-10.0, 70.0], [-5.0, 100.0]], 3.0)];
    let [coarse, fine] = ["detail=32", "detail=90&grid=quad"].map(|grid| drawn(&format!("{OCEAN}&{grid}"), &edits));
    let sheet = coarse.region(Region::new(-8.0, 92.0, 40.0, 60, 60)).unwrap();
    for other in [&coarse, &sheet] {
        let agrees = |tile: usize| {
            let (lat, lon) = other.lat_lon(tile);
            is_land(other, tile) == is_land(&fine, fine.tile_at(lat, lon))
        };
        assert!(mean(other.grid.tiles().map(|tile| f32::from(agrees(tile)))) > 0.95);
    }
    assert!((0.2..0.9).contains(&sheet.land_share()));
}

#[test]
fn a_moved_continent_keeps_its_shape_and_leaves_young_sea_floor() {
    let (from, to) = ([0.0, -40.0], [0.0, 50.0]);
    let before = drawn(OCEAN, &[continent(from)]);
    let after = drawn(OCEAN, &[continent(from), Edit::stroke(Tool::Move, [from, to], 0.0)]);
    let is_carried = |tile: usize| {
        let (lat, lon) = before.lat_lon(tile);
        is_land(&before, tile) == is_land(&after, after.tile_at(lat, lon + 90.0))
    };
    assert!(share(&before, is_carried) > 0.995 && land_near(&after, from, 30.0) == 0.0);

    let world = planet(WORLD);
    let [lat, lon] = plain_of(&world);
    let moved = drawn(WORLD, &[Edit::stroke(Tool::Move, [[lat, lon], [-lat, lon + 150.0]], 0.0)]);
    let floor = moved.tile_at(lat, lon);
    assert!(moved.elevation[floor] < -1500.0 && moved.crust_age[floor] < 50.0);
}

#[test]
fn a_range_rises_where_a_continent_runs_into_another() {
    let (link, [west, east]) = (format!("{OCEAN}&mountains=0"), [[0.0, -50.0], [0.0, 40.0]]);
    let met = drawn(&link, &[continent(west), continent(east), Edit::stroke(Tool::Move, [west, [0.0, 10.0]], 0.0)]);
    assert!(summit_near(&drawn(&link, &[continent(west), continent(east)]), [0.0, 0.0], 90.0) < 2000.0);
    assert!(summit_near(&met, [0.0, 25.0], 12.0) > 3000.0 && mass_shares(&met)[0] > 0.95);
}

#[test]
fn a_stroke_rides_with_its_continent_from_the_time_at_which_it_was_drawn() {
    let lake = Edit::stroke(Tool::Sea, [plain_of(&planet(WORLD))], 4.0);
    let (link, flooded_in) = (format!("{WORLD}&time=-150"), |link: &str, edit: &Edit| {
        let (before, after) = (planet(link), drawn(link, std::slice::from_ref(edit)));
        let flooded = before.grid.tiles().filter(|&tile| is_land(&before, tile) && !is_land(&after, tile));
        let middle: glam::Vec3 = flooded.map(|tile| before.grid.center(tile)).sum();
        let (lat, lon) = before.lat_lon(before.grid.tile_at(middle.normalize()));
        ([lat, lon], changed_sides(&before, &after))
    });
    let ((_, area_now), (then, area_then)) = (flooded_in(WORLD, &lake), flooded_in(&link, &lake));
    let degrees_from_the_lake =
        |[lat, lon]: Place| direction(lat, lon).distance(direction(lake.path[0][0], lake.path[0][1])).to_degrees();
    assert!(degrees_from_the_lake(then) > 8.0 && (0.6..1.6).contains(&(area_then / area_now)));

    let mut drawn_then = Edit::stroke(Tool::Sea, [then], 4.0);
    drawn_then.time = -150.0;
    assert!(degrees_from_the_lake(flooded_in(WORLD, &drawn_then).0) < 2.5);
}

#[test]
fn a_stroke_in_an_ocean_of_another_time_stays_under_its_brush() {
    for (seed, time) in [("tharp", -247.0), ("finch", -200.0), ("wolf", -120.0), ("darwin", 50.0)] {
        let link = format!("v=2&seed={seed}&time={time}&detail=32");
        let before = planet(&link);
        let deep = before.grid.tiles().filter(|&tile| before.elevation[tile] < -3000.0);
        for at in deep.step_by(1100).map(|tile| Place::from(before.lat_lon(tile))) {
            let stroke = |tool: Tool, size: f64| {
                let mut edit = Edit::stroke(tool, [at], size);
                edit.time = time;
                edit
            };
            let strays = |after: &Planet| {
                let has_changed = |&tile: &usize| is_land(&before, tile) != is_land(after, tile);
                before.grid.tiles().filter(has_changed).filter(|&tile| degrees_from(&before, tile, at) > 16.0).count()
            };
            let (island, sea) = (drawn(&link, &[stroke(Tool::Land, 6.0)]), drawn(&link, &[stroke(Tool::Sea, 6.0)]));
            assert!(land_near(&island, at, 3.0) > 0.99, "{seed} at {at:?}");
            assert!(strays(&island) + strays(&sea) < 5, "{seed} at {at:?}: {}, {}", strays(&island), strays(&sea));
            assert!(land_near(&drawn(&link, &[stroke(Tool::Land, 6.0), stroke(Tool::Sea, 8.0)]), at, 3.0) == 0.0);
        }
    }
}

#[test]
fn brushes_work_on_an_imported_map() {
    let island = made_up("v=2", |lat, lon| 1500.0 - 50.0 * libm::hypot(lat, lon));
    let edits = [Edit::stroke(Tool::Sea, [[0.0, 0.0]], 5.0), Edit::stroke(Tool::Land, [[0.0, 100.0]], 8.0)];
    let after = drawn_on(island.recipe(), &edits);
    assert!(land_near(&after, [0.0, 0.0], 2.5) == 0.0 && land_near(&after, [0.0, 100.0], 4.0) == 1.0);
    assert!((mean(heights_near(&after, [20.0, 0.0], 3.0)) - mean(heights_near(&island, [20.0, 0.0], 3.0))).abs() < 5.0);
}

#[test]
fn a_planet_is_the_same_whatever_was_drawn_or_undone_before() {
    let stroke = |index: u32| {
        let (tool, lon) = (Tool::ALL[index as usize % 7], 3.0 * f64::from(index));
        let tool = if index == 20 { Tool::Move } else { tool };
        Edit::stroke(tool, [[f64::from(index % 5) * 4.0, lon], [20.0, lon + 9.0]], 6.0)
    };
    let (link, edits) = ("v=2&seed=undo&detail=12", (0..40).map(stroke).collect::<Vec<_>>());
    for (before, after) in [(39, 40), (40, 33), (40, 5), (18, 22)] {
        drawn(link, &edits[..before]);
        let following = drawn(link, &edits[..after]).fingerprint();
        drawn("v=2&seed=other&detail=1", &edits[..1]);
        assert_eq!(drawn(link, &edits[..after]).fingerprint(), following, "from {before} edits to {after}");
    }
}
