//! Maps as people draw them.

use hexplanet::{ExportOptions, Format, ImageOptions, Imported, OpenedWorld, Planet, ReadingOptions, Recipe, Water};

use crate::support::{changed_sides, is_land, mean, planet, share, validate_water};

const WIDTH: u32 = 900;
type Pixel = [f64; 4];
/// Gives a pixel from its latitude, its longitude and how many degrees inland it lies.
type Style = fn(f64, f64, f64) -> Pixel;

/// Two lobed continents, one with an inland sea, and an island.
fn degrees_inland(lat: f64, lon: f64) -> f64 {
    let inside = |[y, x, radius]: [f64; 3]| {
        radius * (1.0 + 0.18 * libm::sin(3.0 * libm::atan2(lat - y, lon - x) + x)) - libm::hypot(lat - y, lon - x)
    };
    let lands = [[18.0, -80.0, 36.0], [-12.0, 55.0, 44.0], [35.0, 140.0, 9.0]].map(inside);
    lands.into_iter().fold(f64::MIN, f64::max).min(-inside([-12.0, 55.0, 11.0]))
}

fn grey(shade: f64) -> Pixel {
    [shade, shade, shade, 255.0]
}

/// From -1 to 1, and unrelated from one pixel to the next.
fn grain(lat: f64, lon: f64) -> f64 {
    (libm::sin(lat * 127.1 + lon * 311.7) * 43758.5).fract()
}

/// Rows of small rings, which stand for words: one at sea and one on land.
fn is_lettering(lat: f64, lon: f64) -> bool {
    let word = |[y, x]: [f64; 2]| {
        (0.0..36.0).contains(&(lon - x)) && (libm::hypot((lat - y) / 1.3, (lon - x) % 6.0 - 3.0) - 2.0).abs() < 0.35
    };
    [[-50.0, -110.0], [20.0, -98.0]].into_iter().any(word)
}

/// The light of a lamp to one side.
fn lamp(lat: f64, lon: f64) -> f64 {
    0.75 + lon / 900.0 + lat / 1500.0
}

fn read(style: impl Fn(f64, f64, f64) -> Pixel, options: &[(&str, &str)]) -> Imported {
    let degrees = |cell: u32| (f64::from(cell) + 0.5) * 360.0 / f64::from(WIDTH);
    let pixel = |index: u32| {
        let (lat, lon) = (90.0 - degrees(index / WIDTH), degrees(index % WIDTH) - 180.0);
        style(lat, lon, degrees_inland(lat, lon)).map(|channel| channel as u8)
    };
    let rgba: Vec<u8> = (0..WIDTH * WIDTH / 2).flat_map(pixel).collect();
    Imported::from_rgba_as(WIDTH, WIDTH / 2, &rgba, &ImageOptions::default(), &how(options)).unwrap()
}

fn how(options: &[(&str, &str)]) -> ReadingOptions {
    let mut how = ReadingOptions::default();
    [("reading", "auto")].iter().chain(options).for_each(|(name, text)| how.set(name, text).unwrap());
    how
}

fn planet_of(imported: &Imported) -> Planet {
    Recipe::from_link("v=2&detail=40").unwrap().with_heightmap(imported.heightmap.clone()).generate().unwrap()
}

/// The share of the globe that is on the drawn side of the coast.
fn agreement(planet: &Planet) -> f64 {
    share(planet, |tile| {
        let (lat, lon) = planet.lat_lon(tile);
        is_land(planet, tile) == (degrees_inland(lat, lon) > 0.0)
    })
}

const INK: Style = |_, _, inland| grey(if inland.abs() < 0.5 { 20.0 } else { 250.0 });
const SILHOUETTE: Style = |_, _, inland| grey(if inland > 0.0 { 255.0 } else { 0.0 });

#[test]
fn every_style_gives_the_drawn_coasts_with_no_option_set() {
    let styles: [(&str, Style); 13] = [
        (
            "green on blue",
            |_, _, inland| if inland > 0.0 { [90.0, 150.0, 70.0, 255.0] } else { [20.0, 90.0, 170.0, 255.0] },
        ),
        ("an atlas with names", |lat, lon, inland| match inland {
            _ if is_lettering(lat, lon) => grey(15.0),
            ..0.0 => [190.0 + inland.max(-40.0), 220.0, 240.0, 255.0],
            _ => [150.0 + 3.0 * inland, 200.0 - 2.0 * inland, 120.0, 255.0],
        }),
        (
            "brown on parchment",
            |_, _, inland| if inland > 0.0 { [150.0, 110.0, 60.0, 255.0] } else { [235.0, 220.0, 180.0, 255.0] },
        ),
        ("white on black", SILHOUETTE),
        ("black on white", |_, _, inland| grey(if inland > 0.0 { 0.0 } else { 255.0 })),
        ("a shape on transparency", |_, _, inland| [0.0, 0.0, 0.0, if inland > 0.0 { 255.0 } else { 0.0 }]),
        ("ink", INK),
        ("ink on transparency", |_, _, inland| [0.0, 0.0, 0.0, if inland.abs() < 0.5 { 255.0 } else { 0.0 }]),
        ("ink with gaps and names", |lat, lon, inland| {
            let is_gap =
                [[18.0, -122.0], [18.0, -40.0]].iter().any(|[y, x]| (lat - y).abs() < 1.2 && (lon - x).abs() < 12.0);
            grey(if inland.abs() < 0.5 && !is_gap || is_lettering(lat, lon) { 20.0 } else { 250.0 })
        }),
        ("ink in a frame", |lat, lon, inland| {
            let is_frame = ((lat.abs() - 84.0).max(lon.abs() - 174.0)).abs() < 0.5;
            grey(if inland.abs() < 0.5 || is_frame { 20.0 } else { 250.0 })
        }),
        ("chalk", |_, _, inland| grey(if inland.abs() < 0.5 { 230.0 } else { 35.0 })),
        ("a photograph of faint pencil", |lat, lon, inland| {
            grey(lamp(lat, lon) * if inland.abs() < 0.5 { 175.0 } else { 235.0 } + 4.0 * grain(lat, lon))
        }),
        ("a photograph of a filled shape", |lat, lon, inland| {
            grey(lamp(lat, lon) * if inland > 0.0 { 50.0 } else { 235.0 } + 5.0 * grain(lat, lon))
        }),
    ];
    for (name, style) in styles {
        let imported = read(style, &[]);
        let planet = planet_of(&imported);
        assert!(imported.heightmap.is_outline() && agreement(&planet) > 0.99, "{name}: {}", agreement(&planet));
    }
}

const GREEN: Pixel = [90.0, 150.0, 70.0, 255.0];
const CREAM: Pixel = [240.0, 226.0, 185.0, 255.0];
const NAVY: Pixel = [15.0, 45.0, 110.0, 255.0];

fn inked(is_ink: bool) -> Pixel {
    grey(if is_ink { 20.0 } else { 250.0 })
}

/// How many degrees outside a rectangle a place lies. Takes its middle, and half its height and width.
fn outside_box(lat: f64, lon: f64, [y, x, half_height, half_width]: [f64; 4]) -> f64 {
    ((lat - y).abs() - half_height).max((lon - x).abs() - half_width)
}

#[test]
fn frames_grids_and_ornaments_are_no_land() {
    let styles: [(&str, Style); 12] = [
        ("a double frame", |lat, lon, inland| {
            let outside = outside_box(lat, lon, [0.0, 0.0, 87.0, 177.0]);
            inked(inland.abs() < 0.5 || outside.abs() < 0.5 || (outside + 7.0).abs() < 0.3)
        }),
        ("a graticule", |lat, lon, inland| {
            inked(inland.abs() < 0.5 || lat.rem_euclid(30.0) < 0.4 || lon.rem_euclid(30.0) < 0.4)
        }),
        ("a compass rose", |lat, lon, inland| {
            let (y, x) = (lat + 55.0, lon - 145.0);
            let is_point = x.abs().min(y.abs()) < 0.15 * (18.0 - x.abs().max(y.abs()));
            inked(inland.abs() < 0.5 || is_point || (libm::hypot(x, y) - 18.0).abs() < 0.4)
        }),
        ("ripples", |_, _, inland| {
            inked(inland.abs() < 0.5 || [3.0, 6.0].iter().any(|out| (inland + out).abs() < 0.3))
        }),
        ("wide gaps", |lat, lon, inland| {
            inked(inland.abs() < 0.5 && outside_box(lat, lon, [18.0, -120.0, 6.0, 20.0]) > 0.0)
        }),
        ("a skewed sheet on a table", |lat, lon, inland| {
            let is_table = outside_box(lat + 0.03 * lon, lon - 0.03 * lat, [0.0, 0.0, 78.0, 168.0]) > 0.0;
            let paper = if inland.abs() < 0.5 { 120.0 } else { 235.0 };
            grey(lamp(lat, lon) * if is_table { 110.0 + 40.0 * grain(lat, 0.0) } else { paper })
        }),
        ("a table along one side", |lat, lon, inland| {
            let paper = if inland.abs() < 0.5 { 120.0 } else { 235.0 };
            grey(lamp(lat, lon) * if lon + 0.05 * lat > 165.0 { 60.0 } else { paper })
        }),
        ("a cream margin", |lat, lon, inland| match inland {
            _ if outside_box(lat, lon, [0.0, 0.0, 80.0, 170.0]) > 0.0 => CREAM,
            ..0.0 => NAVY,
            _ => GREEN,
        }),
        ("an oval world", |lat, lon, inland| match inland {
            _ if libm::hypot(lat / 90.0, lon / 180.0) > 1.0 => grey(255.0),
            ..0.0 => NAVY,
            _ => GREEN,
        }),
        ("peaks drawn all over the land", |lat, lon, inland| {
            let (y, x) = (lat.rem_euclid(6.0), (lon + 4.0 * (lat / 6.0).floor()).rem_euclid(8.0) - 4.0);
            inked(inland.abs() < 0.5 || inland > 4.0 && y < 4.4 && (y + 1.3 * x.abs() - 4.0).abs() < 0.5)
        }),
        ("a legend", |lat, lon, inland| match inland {
            _ if is_lettering(lat, lon) => grey(15.0),
            _ if outside_box(lat, lon, [-50.0, -92.0, 9.0, 24.0]) < 0.0 => CREAM,
            ..0.0 => NAVY,
            _ => GREEN,
        }),
        ("bluish snow", |lat, _, inland| match inland {
            ..0.0 => NAVY,
            _ if lat > 25.0 => [222.0, 235.0, 250.0, 255.0],
            _ => GREEN,
        }),
    ];
    for (name, style) in styles {
        let imported = read(style, &[]);
        let agreement = agreement(&planet_of(&imported));
        assert!(imported.heightmap.is_outline() && agreement > 0.992, "{name}: {agreement}");
        assert!(!imported.notice.unwrap().contains("encloses nothing"), "{name}");
    }
}

#[test]
fn land_at_both_poles_is_not_taken_for_the_sea() {
    let with_poles = |lat: f64, lon: f64, inland: f64| inland.max(lat.abs() - 72.0 + 5.0 * libm::sin(lon / 9.0));
    for style in [INK, SILHOUETTE] {
        let planet = planet_of(&read(|lat, lon, inland| style(lat, lon, with_poles(lat, lon, inland)), &[]));
        let sides = [(85.0, 0.0), (-85.0, 0.0), (18.0, -80.0), (0.0, -20.0)];
        assert_eq!(sides.map(|(lat, lon)| is_land(&planet, planet.tile_at(lat, lon))), [true, true, true, false]);
    }
}

#[test]
fn a_narrow_strait_between_inked_coasts_stays_open() {
    let imported = read(|lat, lon, inland| INK(lat, lon, inland.min((lon + 80.0).abs() - 2.0)), &[]);
    let planet = planet_of(&imported);
    assert!([0.0, 18.0, 35.0].into_iter().all(|lat| !is_land(&planet, planet.tile_at(lat, -80.0))));
    assert!(agreement(&planet) > 0.98);
}

#[test]
fn a_coast_that_does_not_close_is_reported() {
    let open = read(|lat, lon, inland| inked(inland.abs() < 0.5 && !(lon < -90.0 && lat > 10.0)), &[]);
    assert!(open.notice.unwrap().contains("encloses nothing"));
}

#[test]
fn a_point_on_the_sea_makes_a_blue_country_land() {
    let countries: Style = |_, lon, inland| match inland {
        -0.5..0.5 => grey(20.0),
        ..0.0 => [170.0, 210.0, 235.0, 255.0],
        _ if lon < 0.0 => [90.0, 110.0, 200.0, 255.0],
        _ => GREEN,
    };
    assert!(agreement(&planet_of(&read(countries, &[("sea-at", "0.02,0.5")]))) > 0.99);
}

#[test]
fn drawn_land_has_relief_and_rivers_and_a_world_file_keeps_it() {
    let planet = planet_of(&read(SILHOUETTE, &[]));
    validate_water(&planet);
    let land: Vec<usize> = planet.grid.tiles().filter(|&tile| planet.water[tile] == Water::None).collect();
    let height_m = mean(land.iter().map(|&tile| planet.elevation[tile]));
    assert!((200.0..1500.0).contains(&height_m) && planet.height_range().1 > 2000.0);
    assert!(mean(land.iter().map(|&tile| f32::from(planet.river[tile]))) > 0.02);

    let file = planet.export(Format::World, &ExportOptions::default()).unwrap();
    let mut recipe = OpenedWorld::read(&file).unwrap().recipe;
    assert_eq!(recipe.generate().unwrap().fingerprint(), planet.fingerprint());
    recipe.settings.v = 1;
    assert!(recipe.generate().err().unwrap().to_string().contains("version 2"));
}

#[test]
fn a_point_on_the_sea_corrects_a_reading_and_invert_swaps_it() {
    let on_a_continent = "0.28,0.4";
    for style in [INK, SILHOUETTE] {
        assert!(agreement(&planet_of(&read(style, &[("invert", "on")]))) < 0.02);
        let pointed = planet_of(&read(style, &[("sea-at", on_a_continent)]));
        assert!(!is_land(&pointed, pointed.tile_at(18.0, -80.0)));
        assert!(agreement(&planet_of(&read(style, &[("sea-at", "0.02,0.5")]))) > 0.99);
    }
    let refusal = Imported::from_rgba_as(2, 1, &[255; 8], &ImageOptions::default(), &how(&[("sea-at", "0.5")]));
    assert!(refusal.unwrap_err().to_string().contains("sea-at"));
}

#[test]
fn heights_stay_heights() {
    let lowlands = read(
        |_, _, inland| grey(if inland > 0.0 { (1.0 + inland / 4.0).max(12.0 * inland - 170.0) } else { 0.0 }),
        &[],
    );
    assert!(!lowlands.heightmap.is_outline() && agreement(&planet_of(&lowlands)) > 0.99);

    let highlands = read(|_, _, inland| grey(if inland > 0.0 { 140.0 + 3.0 * inland } else { 0.0 }), &[]);
    assert!(!highlands.heightmap.is_outline() && agreement(&planet_of(&highlands)) > 0.99);

    let no_black: Style = |_, _, inland| grey(150.0 + inland);
    for land in ["0.2", "0.5"] {
        let imported = read(no_black, &[("land", land)]);
        assert!(imported.notice.as_ref().unwrap().contains("no black sea") && imported.takes_land);
        assert!((planet_of(&imported).land_share() - land.parse::<f64>().unwrap()).abs() < 0.03);
    }
    for name in ["resaved-8-bit.png", "stripped.png", "16-bit.tif", "photo.jpg", "photo.webp"] {
        let file = std::fs::read(format!("tests/pictures/{name}")).unwrap();
        assert!(
            !Imported::read_as(&file, &ImageOptions::default(), &how(&[])).unwrap().heightmap.is_outline(),
            "{name}"
        );
    }
    assert!(!read(SILHOUETTE, &[("reading", "heights")]).heightmap.is_outline());
}

#[test]
fn the_outline_of_an_exported_heightmap_has_its_coasts() {
    let first = planet("v=2&seed=finch&detail=40");
    let file = first.export(Format::Heightmap, &ExportOptions::default()).unwrap();
    let imported = Imported::read_as(&file, &ImageOptions::default(), &how(&[("reading", "outline")])).unwrap();
    assert!(imported.heightmap.is_outline() && changed_sides(&first, &planet_of(&imported)) < 0.02);
}

#[test]
fn a_map_of_one_continent_keeps_its_shape_wherever_it_is_put() {
    let disc: Style = |lat, lon, _| grey(if libm::hypot(lat, lon) < 60.0 { 255.0 } else { 0.0 });
    for (lat, lon, width) in [(0.0, 0.0, 90.0), (70.0, 179.0, 90.0), (-90.0, 0.0, 150.0)] {
        let texts = [lat, lon, width].map(|number: f64| number.to_string());
        let planet =
            planet_of(&read(disc, &[("map-lat", &texts[0]), ("map-lon", &texts[1]), ("map-width", &texts[2])]));
        let least_cosine = libm::cos((width / 6.0).to_radians()) as f32;
        let is_inside = |tile: usize| planet.grid.center(tile).dot(hexplanet::math::direction(lat, lon)) > least_cosine;
        assert!(share(&planet, |tile| is_land(&planet, tile) != is_inside(tile)) < 0.1 * share(&planet, is_inside));
    }
}
