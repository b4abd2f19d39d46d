//! The files that hold places: the atlas, GeoJSON, the gazetteer, and a region's sheet and key.

use hexplanet::{Edit, Export, ExportOptions, PlaceKind, Planet, Tool};

use crate::places::{edited, first, marker};
use crate::support::planet;

const LINK: &str = "v=2&seed=finch&detail=4";
const OWN: &str = "=Zoë & <b>\"Żuk\"</b>, 東";

fn options(pairs: &[(&str, &str)]) -> ExportOptions {
    pairs.iter().fold(ExportOptions::default(), |options, (name, text)| options.with(name, text).unwrap())
}

fn text(planet: &Planet, format: Export, pairs: &[(&str, &str)]) -> String {
    String::from_utf8(planet.export(format, &options(pairs)).unwrap()).unwrap()
}

/// The words of each `<text>`, as an XML parser reads them.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let words = |text: roxmltree::Node| {
        text.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
    };
    document.descendants().filter(|node| node.has_tag_name("text")).map(words).collect()
}

/// A planet whose greatest city has a name that is hard to write, and where that city is.
fn renamed(more: &str) -> (Planet, [f64; 2]) {
    let places = planet(LINK).places().unwrap();
    let city = first(&places, PlaceKind::City);
    let [lat, lon] = city.lat_lon();
    let edits = [Edit::rename(&city.id, OWN), marker(Tool::Pin, [lat + 0.5, lon], "Camp", "One,\n\"two\"")];
    (edited(&format!("{LINK}{}", more.replace("CITY", &format!("{lat},{lon}"))), edits), [lat, lon])
}

#[test]
fn a_world_has_named_layers_live_text_and_a_modest_size() {
    let (planet, _) = renamed("");
    for (style, own_layer) in [("school", "relief"), ("ink", "sketches")] {
        let svg = text(&planet, Export::Atlas, &[("style", style), ("title", OWN)]);
        assert!(svg.len() < 5_000_000, "{style}: {}", svg.len());
        for layer in
            [own_layer, "sea", "rivers", "borders", "roads", "towns", "labels", "graticule", "title", "scale", "legend"]
        {
            assert!(svg.contains(&format!("inkscape:label=\"{layer}\"")), "{style} lacks {layer}");
        }
        let texts = texts(&svg);
        assert_eq!(texts.iter().filter(|text| *text == OWN).count(), 2, "as the title and as a city");
        assert!(texts.len() > 200 && ["km", "miles", "Camp"].iter().all(|word| texts.iter().any(|text| text == word)));
    }
    assert!(planet.export_notices(Export::Atlas, &options(&[])).concat().contains("lacks 東."));
}

#[test]
fn by_default_the_edge_falls_in_the_ocean() {
    for seed in ["finch", "darwin", "wolf", "beagle"] {
        let planet = planet(&format!("v=2&seed={seed}&detail=32"));
        let svg = text(&planet, Export::Atlas, &[("projection", "equirectangular")]);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let meridian: f64 = document.root_element().attribute("data-meridian").unwrap().parse().unwrap();
        let land_on =
            |lon: f64| (-60..60).filter(|&lat| planet.elevation[planet.tile_at(lat.into(), lon)] > 0.0).count();
        let least = (0..120).map(|step| land_on(3.0 * f64::from(step))).min().unwrap();
        assert!(land_on(meridian + 180.0) <= least + 8, "{seed}");
    }
}

#[test]
fn a_part_is_framed_by_a_name_or_by_degrees_and_a_close_one_has_villages() {
    let (planet, [lat, lon]) = renamed("");
    let places = planet.places().unwrap();
    let continent = &first(&places, PlaceKind::Continent).name;
    assert!(texts(&text(&planet, Export::Atlas, &[("place", &continent.to_uppercase())])).contains(continent));
    let close =
        texts(&text(&planet, Export::Atlas, &[("lat", &lat.to_string()), ("lon", &lon.to_string()), ("span", "600")]));
    assert!(["Village", OWN, "Camp"].iter().all(|word| close.iter().any(|text| text == word)));
    let refusal = |format, pairs: &[(&str, &str)]| planet.export(format, &options(pairs)).unwrap_err().to_string();
    assert!(refusal(Export::Atlas, &[("place", "Atlantis")]).contains("not \"Atlantis\""));
    assert!(refusal(Export::AtlasPng, &[("paper", "a1"), ("dpi", "600")]).contains("dpi must be at most"));
}

#[test]
fn any_frame_of_any_planet_is_valid_svg() {
    for (link, pairs) in [
        ("land=0", &[("style", "ink"), ("projection", "mollweide")][..]),
        ("land=1&people=1", &[("projection", "azimuthal"), ("lat", "90"), ("paper", "a4")]),
        ("radius=100", &[("lat", "-90"), ("span", "20"), ("style", "ink"), ("ink", "black")]),
        ("seed=", &[("projection", "mercator"), ("lat", "84"), ("lon", "180"), ("span", "9000")]),
        ("local=7", &[]),
    ] {
        let svg = text(&planet(&format!("v=2&detail=4&{link}")), Export::Atlas, pairs);
        let drawing: String = svg.split('"').filter(|part| !part.contains("base64")).collect();
        assert!(texts(&svg).len() > 8 && !drawing.contains("NaN") && !drawing.contains("inf "), "{link}");
    }
}

#[test]
fn a_part_that_its_projection_cannot_frame_becomes_the_world_with_a_notice() {
    let planet = planet(LINK);
    for (projection, is_framed) in [("azimuthal", true), ("mercator", false)] {
        let pairs = [("lat", "90"), ("span", "12000"), ("paper", "a4"), ("projection", projection)];
        assert_eq!(text(&planet, Export::Atlas, &pairs).contains("The North Pole"), is_framed);
        assert_eq!(planet.export_notices(Export::Atlas, &options(&pairs)).is_empty(), is_framed);
    }
}

#[test]
fn the_png_has_its_print_size_and_both_land_and_sea() {
    let file = planet(LINK).export(Export::AtlasPng, &options(&[("paper", "a4"), ("dpi", "100")])).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!((reader.info().size(), reader.info().pixel_dims.unwrap().xppu), ((1169, 827), 3937));
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let count = |holds: fn(&[u8; 3]) -> bool| bytes.as_chunks().0.iter().filter(|pixel| holds(pixel)).count();
    assert!(
        count(|[r, _, b]| b.saturating_sub(*r) > 30) > 200_000 && count(|[_, g, b]| g.saturating_sub(*b) > 30) > 30_000
    );
}

#[test]
fn geojson_has_places_roads_and_borders() {
    let (planet, [lat, lon]) = renamed("");
    let collection: geojson::FeatureCollection = text(&planet, Export::Places, &[]).parse().unwrap();
    let features = serde_json::json!(collection.features);
    let with = |name: &str, value: &str| {
        features.as_array().unwrap().iter().find(|feature| feature["properties"][name] == value).unwrap()
    };
    assert_eq!(with("name", OWN)["geometry"]["coordinates"], serde_json::json!([lon, lat]));
    for kind in ["road", "river", "border", "lane"] {
        assert!(with("kind", kind)["geometry"]["type"].as_str().unwrap().ends_with("LineString"));
    }
}

#[test]
fn a_users_text_stays_text_in_tables_and_on_the_sheet() {
    let (region, _) = renamed("&region=CITY,9.656,30,24");
    assert!(texts(&text(&region, Export::Svg, &[])).contains(&OWN.to_string()));
    for format in [Export::Gazetteer, Export::Key] {
        let file = region.export(format, &options(&[])).unwrap();
        assert!(file.starts_with("\u{feff}".as_bytes()));
        let rows: Vec<_> = csv::Reader::from_reader(&file[..]).records().map(Result::unwrap).collect();
        let has = |start: &str| rows.iter().flatten().any(|field| field.starts_with(start));
        assert!(has(&format!("'{OWN}")) && has("One,\n\"two\"") && !has("="));
    }
}

#[test]
fn a_sheets_names_stand_between_its_lines_of_numbers() {
    let svg = text(&renamed("&region=CITY,9.6561,32,18").0, Export::Svg, &[]);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let tops_and_baselines = |id: &str| -> Vec<[f32; 2]> {
        let group = document.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
        let span = |text: roxmltree::Node| {
            let value = |name| text.attribute(name).or(group.attribute(name)).unwrap().parse::<f32>().unwrap();
            [value("y") - 0.72 * value("font-size"), value("y")]
        };
        group.children().filter(|node| node.has_tag_name("text")).map(span).collect()
    };
    let (names, numbers) = (tops_and_baselines("names"), tops_and_baselines("numbers"));
    assert!(names.len() > 5);
    for name in names {
        assert!(numbers.iter().all(|number| number[1] < name[0] || name[1] < number[0]), "{name:?}");
    }
}

#[test]
fn an_edit_whose_place_is_gone_gets_a_notice() {
    let planet = edited(LINK, [Edit::rename("town-99999", "Lost")]);
    assert!(planet.export_notices(Export::Gazetteer, &options(&[])).concat().contains("town-99999"));
}
