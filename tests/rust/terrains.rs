use hexplanet::{Ground, Planet, Plasma, Water};
use proptest::prelude::*;

use crate::support::{mean, planet, seeded, share};

fn unevenness(planet: &Planet) -> f32 {
    mean(
        planet
            .grid
            .tiles()
            .map(|tile| (planet.elevation[tile] - planet.elevation[planet.grid.neighbor_ids(tile)[0] as usize]).abs()),
    )
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn land_stone_and_snow_shares_are_met(seed: u32, terrain in "noise|plasma", stone in 0.02..0.2f64, snow in 0.0..0.02f64) {
        let planet = planet(&format!("seed={seed}&terrain={terrain}&stone={stone}&snow={snow}&patches=0&land=0.4"));
        let of = |ground: Ground| share(&planet, |tile| planet.ground[tile] == ground);
        prop_assert!((share(&planet, |tile| planet.water[tile] != Water::Ocean) - 0.4).abs() < 0.012);
        prop_assert!((of(Ground::Snow) - snow).abs() < 0.001 && (of(Ground::Snow) + of(Ground::Stone) - stone).abs() < 0.002);
    }

    #[test]
    fn offsets_shrink_by_two_to_the_minus_h_a_level(seed: String, roughness in 0.0..=1.5) {
        let values = Plasma { seed, width: 257, height: 257, roughness, tiling: false }.values().unwrap();
        for level in 1..=8 {
            let (step, limit) = (256 >> level, libm::pow(2.0, -roughness * f64::from(level - 1)) as f32);
            let centres = (step..256).step_by(2 * step).flat_map(|y| (step..256).step_by(2 * step).map(move |x| y * 257 + x));
            let offset = |at: usize| values[at] - [at - 258 * step, at - 256 * step, at + 256 * step, at + 258 * step].iter().map(|&corner| values[corner]).sum::<f32>() / 4.0;
            let largest = centres.map(|at| offset(at).abs()).fold(0.0, f32::max);
            prop_assert!(largest <= limit + 1e-5 && (level < 5 || largest > 0.9 * limit));
        }
    }
}

#[test]
fn flat_plasma_is_cut_to_size_or_tiles() {
    let plasma = |width, height, tiling| Plasma { width, height, tiling, ..Plasma::default() }.values().unwrap();
    assert_eq!(plasma(100, 7, false)[100..200], plasma(129, 129, false)[129..229]);
    let tiled = plasma(300, 200, true);
    let step = |a: usize, b: usize| mean(tiled.chunks(300).map(|row| (row[a] - row[b]).abs()));
    let rows = |a: usize, b: usize| mean((0..300).map(|x| (tiled[a * 300 + x] - tiled[b * 300 + x]).abs()));
    assert!(step(299, 0) < 2.0 * step(149, 150) && rows(199, 0) < 2.0 * rows(99, 100));
    assert!(Plasma { width: 0, ..Plasma::default() }.values().unwrap_err().to_string().contains("width"));
}

#[test]
fn no_seam_shows_on_the_sphere() {
    for terrain in ["noise", "plasma"] {
        let planet = planet(&format!("terrain={terrain}&detail=96&erosion=0&patches=0"));
        let steps = planet.grid.tiles().flat_map(|tile| planet.grid.neighbors(tile).map(move |next| (tile, next)));
        let steepest = steps.map(|(a, b)| (planet.elevation[a] - planet.elevation[b]).abs()).fold(0.0, f32::max);
        assert!(steepest < 12.0 * unevenness(&planet), "{terrain}");
    }
}

#[test]
fn each_setting_does_what_it_says() {
    let with = |link: &str| planet(&format!("detail=48&erosion=0&patches=0&{link}"));
    assert!(
        unevenness(&with("terrain=noise&octaves=1")) < 0.5 * unevenness(&with("terrain=noise&amplitudes=1,1,1,1,1"))
    );
    assert!(
        unevenness(&with("terrain=plasma&roughness=1.5")) < 0.5 * unevenness(&with("terrain=plasma&roughness=0.2"))
    );
    let middle = |link: &str| mean(with(link).elevation.into_iter().filter(|&metres| metres > 0.0));
    assert!(middle("terrain=noise&slope=6") < 0.6 * middle("terrain=noise&slope=0.5"));
}

#[test]
fn patches_add_snow_stone_and_lakes_if_they_are_big_enough() {
    let with = |link: &str| planet(&format!("terrain=noise&stone=0&snow=0&{link}"));
    let count = |planet: &Planet, ground: Ground| planet.ground.iter().filter(|&&other| other == ground).count();
    let (none, many, small) = (with("patches=0"), with("patches=60&eps=300"), with("patches=60&eps=0"));
    assert!(
        [Ground::Snow, Ground::Stone, Ground::Water]
            .iter()
            .all(|&ground| count(&many, ground) > count(&none, ground) + 10)
    );
    assert_eq!(small.fingerprint(), none.fingerprint());
}
