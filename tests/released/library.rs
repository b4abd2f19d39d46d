use std::rc::Rc;

use glam::{Vec2, Vec3};
use hexplanet::climate::{BOUNDS, Bounds, Constants, SEA_FREEZES, Trial, V1};
use hexplanet::life::{self, Ecosystem, Grammar, Inheritance, LIFE_OPTIONS, LifeOptions};
use hexplanet::*;

fn darwin() -> Planet {
    Planet::generate(&Settings { v: 1, seed: "darwin".into(), ..Settings::default() }).unwrap()
}

#[test]
fn it_makes_and_reads_planets() -> Result<()> {
    let planet = darwin();
    assert_eq!(planet.fingerprint(), "863ff149597dfdf4");
    assert_eq!(planet.local_map(&Settings::from_link("#v=1&local=1935")?)?.fingerprint(), "701eb2af3bf1d244");

    let Tile { lat, lon, biome, koppen, months: Months { temperature, .. }, .. } = planet.tile(1935);
    assert_eq!((planet.tile_at(lat, lon), planet.lat_lon(1935)), (1935, (lat, lon)));
    assert_eq!((biome, koppen.unwrap_or(Koppen::None)), (planet.biome[1935], planet.koppen[1935]));
    assert_eq!(temperature, planet.months(1935).temperature);
    assert_eq!(planet.field(Field::Elevation), FieldValues::Numbers(planet.elevation.clone()));
    assert_eq!((Biome::parse("biome", "Snowy-Mountain")?, Ground::Snow.name()), (Biome::SnowyMountain, "snow"));
    let ocean = planet.water.iter().position(|&water| water == Water::Ocean).unwrap();
    assert_eq!((planet.downstream[ocean], planet.surface(ocean)), (NO_TILE, 0.0));
    let Plate { base_elevation, .. } = planet.plates[planet.plate[ocean] as usize];
    assert_eq!(planet.crust(ocean) == Some(Crust::Continental), base_elevation > 0.0);
    assert!(planet.boundary.contains(&Boundary::Convergent));
    let point: Vec3 = math::direction(lat, lon);
    let flows: [Vec2; 2] = [planet.wind(point, Some(0)), planet.current(point)];
    assert!(flows[0].length() > flows[1].length() && planet.km_a_radian() == f64::from(math::EARTH_RADIUS_KM));

    let mut settings = Settings::default().with_json(r#"{ "v": 1, "seed": "a" }"#)?;
    settings.set("detail", "1")?;
    assert_eq!((settings.grid, settings.terrain, settings.spin), (GridKind::Hex, Terrain::Plates, Spin::East));
    assert_eq!(settings.checked()?.to_link(), "v=1&seed=a&detail=1");
    let mut generation = Generation::new(&settings, None)?;
    assert_eq!((generation.next_stage(), generation.progress()), (Some("grid"), 0.0));
    generation.advance();
    assert_eq!(generation.finish()?.fingerprint(), "249e1657409a9554");

    let Setting { name, accepts, .. } = SETTINGS[0];
    assert!(name == "v" && matches!(accepts, Accepts::Version) && Rgb(VERSION).0 > 0);
    let refusal: Error = settings.set("detail", "0").unwrap_err();
    assert!(refusal.to_string().contains("detail"));
    Ok(())
}

#[test]
fn it_builds_bare_grids() {
    let quads = || Quads { seed: "a", merge: 0.8, relax: 4 };
    assert_eq!(Grid::hex(2).tile_count(), 42);
    assert_eq!(Grid::quad(2, quads()).neighbors(0).len(), 4);
    assert!(Grid::patch(3, Outline::Circle, quads()).center(0).distance(Vec3::Z) < PATCH_RADIUS);
}

#[test]
fn it_writes_and_reads_files() -> Result<()> {
    let settings = Settings { v: 1, detail: 4, ..Settings::for_heightmap() };
    let heightmap = Heightmap::new(2, 1, vec![900.0, -900.0])?;
    let planet = Planet::from_heightmap(&settings, heightmap.clone())?;
    let options = ExportOptions::from_link("#layer=biomes")?.with("width", 64)?;

    let file = WorldFile::read(&planet.export(Format::World, &options)?)?;
    assert_eq!(file, WorldFile { settings, heightmap: Some(heightmap) });
    assert_eq!(file.generate()?.fingerprint(), planet.fingerprint());
    let picture = planet.export_with_progress(Format::Heightmap, &options, &mut |_| {})?;
    check_file_size(picture.len() as u64)?;
    assert_eq!(Imported::from_png(&picture, &ImageOptions::default())?.heightmap.size(), (64, 32));
    assert!(check_file_size(LARGEST_FILE + 1).is_err());

    assert_eq!(Plasma { width: 5, height: 3, ..Plasma::default() }.values()?.len(), 15);
    assert_eq!(skybox(16)?.len(), SKYBOX_FACES.len());
    assert_eq!((IMAGE_OPTIONS[0].name, PLASMA_OPTIONS[0].name), ("sea-level", "seed"));
    Ok(())
}

#[test]
fn it_travels_and_runs_life() -> Result<()> {
    let planet = darwin();
    let maze: Maze = planet.maze(None, 20, 1)?;
    let route: Route = planet.route(maze.solution[0], maze.solution[1]).unwrap();
    assert!(route.cost >= route.km && maze.is_open(maze.solution[0], maze.solution[1]));
    let mut explorer = Explorer::new(&planet, None, Some(maze))?;
    while !explorer.is_done() {
        explorer.step(&planet);
    }
    assert_eq!(explorer.seen().len(), 20);

    let options = LifeOptions { tortoises: 5, inheritance: Inheritance::Mean, ..LifeOptions::default() };
    let mut ecosystem = Ecosystem::new(&planet, &options)?;
    ecosystem.step(life::TICKS_A_SECOND as u32);
    let (stats, tortoises): (life::Stats, Vec<life::AnimalRecord>) = (ecosystem.stats(), ecosystem.tortoises());
    assert_eq!((stats.tick, tortoises.len(), LIFE_OPTIONS[0].name), (30, 5, "tortoises"));
    assert_eq!(Grammar::parse("axiom: C; iterations: 1; C -> SC")?.grow(0), "SC");
    Ok(())
}

#[test]
fn it_tunes_the_climate() {
    let (planet, constants): (Planet, Constants) = (darwin(), V1);
    assert_eq!(Trial::new(&planet, &[0, 1935]).classes(&constants, 1).len(), 2);
    assert!(BOUNDS.iter().all(|&Bounds { low, high, .. }| low < high && SEA_FREEZES < 0.0));
}

#[test]
fn it_uses_what_was_public_for_tests() {
    let WaterBudget { runoff, .. } = WaterBudget::new(10.0, 900.0);
    assert!(runoff > 0.0);
    let pieces: Vec<life::Piece> = life::interpret("TC", 0);
    assert_eq!(pieces[1].organ, life::Organ::Pad);
    assert_eq!(life::steering::arrival(Vec3::X * 9.0, Vec3::ZERO, 1.0, 2.0), Vec3::NEG_X);

    let (mut view, mut shown) = (scene::View::default(), scene::Scene::new(Rc::new(darwin())));
    while !shown.advance(view.look()) {}
    assert_eq!(scene::atlas::wetness(&shown.planet, 0) > 0.0, shown.planet.water[0] != Water::None);
    view.show(shown);
    let subject: scene::layers::Subject = view.look().subject();
    assert!(subject.legend().kind == "classes" && subject.surface == scene::look::Surface::Tiles);
    assert!(scene::projection::Projection::Mercator.is_flat() && scene::traits(life::Species::Fir).0 > 0.0);
}
