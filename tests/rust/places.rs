//! Places: where they lie, what they are called, and what edits do to them.

use std::collections::{BTreeMap, BTreeSet};

use hexplanet::{Biome, Edit, Edits, Place, PlaceKind, Planet, Recipe, Region, Tool, Water};
use proptest::prelude::*;

use crate::support::{any_edits, planet, seeded};

const SEEDS: [&str; 3] = ["finch", "darwin", "wolf"];

pub fn edited(link: &str, edits: impl IntoIterator<Item = Edit>) -> Planet {
    let mut recipe = Recipe::from_link(link).unwrap();
    recipe.edits = Edits::new(edits).unwrap();
    recipe.generate().unwrap()
}

fn places(link: &str) -> Vec<Place> {
    planet(&format!("v=2&detail=4&{link}")).places().unwrap()
}

pub fn first(places: &[Place], kind: PlaceKind) -> &Place {
    places.iter().find(|place| place.kind == kind).unwrap()
}

pub fn marker(tool: Tool, at: [f64; 2], name: &str, note: &str) -> Edit {
    let mut edit = Edit::stroke(tool, [at], 0.0);
    (edit.name, edit.note) = (name.into(), note.into());
    edit
}

fn is_town(place: &&Place) -> bool {
    matches!(place.kind, PlaceKind::City | PlaceKind::Town)
}

fn degrees_apart(one: [f64; 2], other: [f64; 2]) -> f64 {
    let [(sin, cos), (other_sin, other_cos)] = [one[0], other[0]].map(|lat| libm::sincos(lat.to_radians()));
    libm::acos((sin * other_sin + cos * other_cos * libm::cos((one[1] - other[1]).to_radians())).min(1.0)).to_degrees()
}

fn share<T>(all: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    let verdicts: Vec<bool> = all.into_iter().map(holds).collect();
    assert!(!verdicts.is_empty());
    verdicts.iter().filter(|&&holds| holds).count() as f64 / verdicts.len() as f64
}

#[test]
fn places_lie_on_what_they_name() {
    for seed in SEEDS {
        let planet = planet(&format!("v=2&seed={seed}&detail=96"));
        let (places, tile) = (planet.places().unwrap(), |[lat, lon]: [f64; 2]| planet.tile_at(lat, lon));
        let of = |kind: PlaceKind| places.iter().filter(move |place| place.kind == kind);
        let water = |place: &Place| planet.water[tile(place.lat_lon())];
        assert!(of(PlaceKind::Ocean).all(|ocean| water(ocean) == Water::Ocean));
        assert!(of(PlaceKind::Continent).all(|land| water(land) != Water::Ocean));
        assert!(share(places.iter().filter(is_town), |town| water(town) == Water::None) > 0.9, "{seed}");
        assert!(share(of(PlaceKind::Peak), |peak| planet.elevation[tile(peak.lat_lon())] > 1000.0) > 0.9, "{seed}");
        assert!(
            share(places.iter().filter(is_town), |town| planet.biome[tile(town.lat_lon())] == Biome::Island) < 0.01
        );
        let runs_down = |river: &Place| {
            let line = river.line();
            planet.surface(tile(line[0])) >= planet.surface(tile(line[line.len() - 1]))
        };
        assert!(share(of(PlaceKind::River), runs_down) > 0.95, "{seed}");
        let on_land =
            |kind: PlaceKind| share(of(kind).flat_map(Place::line), |at| planet.water[tile(at)] != Water::Ocean);
        assert!(on_land(PlaceKind::Road) > 0.96 && on_land(PlaceKind::Lane) < 0.25, "{seed}");
    }
}

#[test]
fn they_are_the_same_for_any_tiles_and_version_1_has_none() {
    assert_eq!(planet("v=2&seed=finch&detail=30&grid=quad").places().unwrap(), places("seed=finch"));
    assert!(planet("v=1&detail=2").places().unwrap_err().to_string().contains("version 2"));
}

#[test]
fn names_seldom_repeat_and_neighbours_share_a_language() {
    for seed in SEEDS {
        let places = places(&format!("seed={seed}"));
        let named: Vec<&Place> = places.iter().filter(|place| !place.name.is_empty()).collect();
        assert_eq!(named.iter().map(|place| &place.name).collect::<BTreeSet<_>>().len(), named.len());
        assert_eq!(places.iter().map(|place| &place.id).collect::<BTreeSet<_>>().len(), places.len());
        let towns: Vec<&Place> = places.iter().filter(is_town).collect();
        let pairs = || {
            towns
                .iter()
                .flat_map(|one| towns.iter().map(move |other| (*one, *other)))
                .filter(|pair| pair.0.id < pair.1.id)
        };
        let apart = |pair: &(&Place, &Place)| degrees_apart(pair.0.lat_lon(), pair.1.lat_lon());
        let ends_alike =
            |(one, other): (&Place, &Place)| one.name[one.name.len() - 2..] == other.name[other.name.len() - 2..];
        let near = share(pairs().filter(|pair| apart(pair) < 8.0), ends_alike);
        assert!(near > 4.0 * share(pairs().filter(|pair| apart(pair) > 60.0), ends_alike), "{seed}: {near}");
    }
}

#[test]
fn more_people_make_more_towns_and_every_realm_has_its_own_capital() {
    let counts = ["0", "0.2", "0.5", "1"].map(|people| {
        let places = places(&format!("seed=finch&people={people}"));
        let by_id: BTreeMap<_, _> = places.iter().map(|place| (Some(place.id.clone()), place)).collect();
        for realm in places.iter().filter(|place| place.kind == PlaceKind::Realm) {
            assert_eq!(by_id[&realm.capital].realm.as_ref(), Some(&realm.id));
        }
        assert!(places.iter().filter(is_town).all(|town| by_id[&town.realm].kind == PlaceKind::Realm));
        let area = |kinds: &[PlaceKind]| -> f64 {
            places.iter().filter(|place| kinds.contains(&place.kind)).filter_map(|place| place.area).sum()
        };
        assert!(
            area(&[PlaceKind::Realm]) < 0.9 * area(&[PlaceKind::Continent, PlaceKind::Island]),
            "some land stays wild"
        );
        places.iter().filter(is_town).count()
    });
    assert!(counts[0] == 0 && counts.windows(2).all(|pair| 5 * pair[1] > 6 * pair[0]), "{counts:?}");
}

#[test]
fn a_stroke_renames_nothing_far_away() {
    for seed in SEEDS {
        let before = places(&format!("seed={seed}"));
        let at = first(&before, PlaceKind::City).lat_lon();
        let after =
            edited(&format!("v=2&detail=4&seed={seed}"), [Edit::stroke(Tool::Sea, [at], 4.0)]).places().unwrap();
        let far = before.iter().filter(|place| !place.name.is_empty() && degrees_apart(place.lat_lon(), at) > 40.0);
        let kept = share(far, |place| after.iter().any(|other| (&other.id, &other.name) == (&place.id, &place.name)));
        assert!(kept > 0.96, "{seed}: {kept}");
    }
}

#[test]
fn a_user_renames_hides_founds_and_paints() {
    let before = places("seed=finch");
    let [city, river, realm] = [PlaceKind::City, PlaceKind::River, PlaceKind::Realm].map(|kind| first(&before, kind));
    let far_town = before
        .iter()
        .filter(is_town)
        .find(|town| town.kind == PlaceKind::Town && town.realm != Some(realm.id.clone()))
        .unwrap();
    let mut border = Edit::stroke(Tool::Realm, [far_town.lat_lon()], 1.0);
    border.place = realm.id.clone();
    let edits = [
        Edit::rename(&city.id, "東京"),
        Edit::rename(&river.id, ""),
        marker(Tool::Town, realm.lat_lon(), "Newtown", ""),
        marker(Tool::Pin, [1.5, -2.25], "X", "Dig here"),
        border,
    ];
    let after = edited("v=2&detail=4&seed=finch", edits).places().unwrap();
    let find = |id: &str| after.iter().find(|place| place.id == id);
    assert_eq!((find(&city.id).unwrap().name.as_str(), find(&river.id)), ("東京", None));
    assert_eq!(find(&far_town.id).unwrap().realm, Some(realm.id.clone()));
    let (pin, town) = (find("pin-1").unwrap(), find("town-100000").unwrap());
    assert_eq!((pin.lat_lon(), pin.note.as_str(), town.name.as_str()), ([1.5, -2.25], "Dig here", "Newtown"));
    assert!(after.iter().any(|road| road.kind == PlaceKind::Road && road.line().contains(&town.lat_lon())));
    let untouched = before.iter().filter(|place| {
        !matches!(place.kind, PlaceKind::Road | PlaceKind::Lane) && place.id != city.id && place.id != river.id
    });
    assert!(untouched.into_iter().all(|place| find(&place.id).is_some_and(|same| same.name == place.name)));
}

#[test]
fn a_pin_and_a_name_ride_with_their_continent() {
    let before = places("seed=finch");
    let city = first(&before, PlaceKind::City);
    let edits = [Edit::rename(&city.id, "Home"), marker(Tool::Pin, city.lat_lon(), "Flag", "")];
    let then = edited("v=2&detail=4&seed=finch&time=-30", edits).places().unwrap();
    let [home, flag] = ["Home", "Flag"].map(|name| then.iter().find(|place| place.name == name).unwrap().lat_lon());
    assert!(degrees_apart(home, flag) < 2.5 && degrees_apart(flag, city.lat_lon()) > 0.5);
}

#[test]
fn a_region_has_the_planets_towns_and_villages_that_its_neighbour_shares() {
    for seed in SEEDS {
        let whole = places(&format!("seed={seed}"));
        let (city, [lat, lon]) = (first(&whole, PlaceKind::City), first(&whole, PlaceKind::City).lat_lon());
        let [one, other] = [0.0, 0.5].map(|east| {
            let mut recipe = Recipe::from_link(&format!("v=2&seed={seed}")).unwrap();
            recipe.region = Some(Region::new(lat, lon + east, 9.656, 50, 40));
            let region = recipe.generate().unwrap();
            let places = region.places().unwrap();
            let tile = |place: &Place| region.tile_at(place.lat_lon()[0], place.lat_lon()[1]);
            assert!(
                places
                    .iter()
                    .filter(|place| place.population.is_some() && place.area.is_none())
                    .all(|place| region.water[tile(place)] == Water::None)
            );
            places
        });
        let own = one.iter().find(|place| place.id == city.id).unwrap();
        assert!(own.name == city.name && degrees_apart(own.lat_lon(), city.lat_lon()) < 0.6);
        assert!(one.iter().any(|road| road.kind == PlaceKind::Road && road.line().contains(&own.lat_lon())));
        let villages = one.iter().filter(|place| place.kind == PlaceKind::Village);
        assert!(
            share(villages, |village| other.iter().any(|same| (&same.id, &same.name) == (&village.id, &village.name)))
                > 0.6
        );
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_planet_has_places_with_finite_figures(edits in any_edits(0..6), land in "0|0\\.02|0\\.3|1", time in "0|-200") {
        for place in edited(&format!("v=2&detail=2&land={land}&time={time}"), edits).places().unwrap() {
            let figures = [place.area, place.length, place.height].into_iter().flatten();
            prop_assert!(figures.chain(place.lat_lon()).chain(place.line().concat()).all(f64::is_finite), "{}", place.id);
        }
    }
}
