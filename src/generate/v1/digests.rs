//! Tells in which stage a golden planet first differs, which its fingerprint cannot.

use std::collections::BTreeMap;

use bytemuck::cast_slice as bytes;
use xxhash_rust::xxh64::Xxh64;

use super::{Generator, Stage};
use crate::base::column::Column;
use crate::recipe::Recipe;

/// A hash of floats and codes. Like the fingerprint, it takes -0 for 0.
fn digest(floats: &[&[f32]], codes: &[&dyn Column]) -> String {
    let mut hash = Xxh64::new(0);
    floats.iter().copied().flatten().for_each(|value| hash.update(&(value + 0.0).to_le_bytes()));
    codes.iter().for_each(|column| hash.update(column.bytes()));
    format!("{:08x}", hash.digest() as u32)
}

/// A hash of what a stage has just made.
fn of_stage(stage: Stage, Generator { grid, plates, relief, land, weather, waters, biomes, .. }: &Generator) -> String {
    match (stage, plates) {
        (Stage::Grid, _) => digest(&[bytes(grid.centers()), grid.areas()], &[]),
        (Stage::Plates, None) => digest(&[], &[]),
        (Stage::Plates, Some(made)) => digest(&[bytes(&made.tectonics.plates)], &[&made.plate, &made.boundary]),
        (Stage::Relief, _) => digest(&[&relief.uplift.elevation], &[&relief.water]),
        (Stage::Erosion, _) => digest(&[&land.elevation], &[&land.cover]),
        (Stage::Climate, _) => {
            let (by_tile, climate) = ([&weather.temperature, &weather.precipitation], &weather.climate);
            digest(&[by_tile[0], by_tile[1], bytes(&climate.temperature), bytes(&climate.precipitation)], &[])
        }
        (Stage::Water, _) => {
            digest(&[&waters.water_level, &waters.discharge], &[&waters.water, &waters.downstream, &waters.river])
        }
        (Stage::Biomes, _) => digest(&[], &[&biomes.koppen, &biomes.biome, &biomes.ground]),
    }
}

/// Each stage's name and hash. A local map is one more stage.
fn digests(recipe: Recipe) -> Vec<(&'static str, String)> {
    let (mut generator, mut digests) = (Generator::default(), Vec::new());
    while let Some(stage) = generator.next_stage() {
        generator.advance(&recipe);
        digests.push((stage.name(), of_stage(stage, &generator)));
    }
    if recipe.settings.local.is_some() {
        let map = generator.into_planet(recipe.clone()).local_map(&recipe.settings).unwrap();
        digests.push(("local map", map.fingerprint()));
    }
    digests
}

fn read_table(path: &str) -> BTreeMap<String, String> {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn every_stage_of_every_golden_planet_is_as_it_was() {
    let links = read_table("tests/golden/links.json").into_keys().map(|link| (Recipe::from_link(&link).unwrap(), link));
    let files = read_table("tests/golden/worlds.json").into_keys().map(|name| {
        (crate::recipe::world_file::read(&std::fs::read(format!("tests/golden/{name}")).unwrap()).unwrap().recipe, name)
    });
    let recorded = read_table("tests/released/stages.json");
    let fault = |(recipe, name): (Recipe, String)| {
        let (stages, hashes): (Vec<&str>, Vec<String>) = digests(recipe).into_iter().unzip();
        let Some(before) = recorded.get(&name) else {
            return Some(format!("add to stages.json: \"{name}\": \"{}\"", hashes.join(" ")));
        };
        let first = (0..stages.len()).find(|&index| before.split(' ').nth(index) != Some(&hashes[index]))?;
        Some(format!("{name} first differs in the stage \"{}\"", stages[first]))
    };
    let faults: Vec<String> =
        links.chain(files).filter(|(recipe, _)| recipe.settings.v == 1).filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
