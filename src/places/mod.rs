//! The named places of a planet of version 2. They are found on its backbone, so they are the same at every detail.
//!
//! ```text
//! overview → features → towns → realms → roads ─→ names ─→ a user's names and notes ─→ a region's share, and villages
//! ```

mod edits;
mod features;
mod land;
mod names;
mod peoples;
mod place;
mod region;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec3;

pub use peoples::Router;
pub use place::{Place, PlaceKind};

use crate::base::kept::Kept;
use crate::base::{Error, Result};
use crate::generate::Overview;
use crate::planet::{Planet, Water};
use crate::recipe::{Edit, Edits, Recipe};
use land::Land;
use names::Namer;
use peoples::Realms;

/// All the places of a whole planet.
pub struct Places {
    /// The most important first. Hidden ones are among them.
    pub all: Vec<Place>,
    /// The ids that edits name and no place has, as after a stroke has drowned it.
    #[cfg_attr(not(feature = "files"), expect(dead_code, reason = "only files tell of them"))]
    pub strays: Vec<String>,
    /// Without the settings that only tiles follow.
    recipe: Recipe,
    edits: Vec<Edit>,
    land: Land,
    namer: Namer,
    realms: Realms,
    /// Where each realm stands in `all`, unless it is hidden or has no ground.
    realm_places: Vec<Option<usize>>,
    is_wild: Vec<bool>,
}

/// Refuses a planet that has no places.
pub fn check(recipe: &Recipe) -> Result<()> {
    if recipe.settings.v == 1 { Err(Error::bad_value("places need generator version 2: set v to 2")) } else { Ok(()) }
}

impl Places {
    /// Takes a checked recipe of version 2. Finds its places, unless they were the last.
    pub fn of(recipe: &Recipe) -> Arc<Self> {
        static LAST: Kept<Places> = Kept::new();
        let ground = Recipe { edits: Edits::default(), ..recipe.clone() }.of_the_ground();
        let mut own = Recipe { edits: recipe.edits.clone(), people: recipe.people, ..ground };
        own.settings.radius = recipe.settings.radius;
        LAST.get(|last| last.recipe == own, || Self::find(own.clone()))
    }

    fn find(recipe: Recipe) -> Self {
        let edits = recipe.edits.list();
        let land = Land::new(Overview::new(&recipe, &edits));
        let mut features = features::find(&land);
        let is_wild = peoples::wild_islands(&land, &features);
        let mut towns = peoples::towns(&land, &is_wild, recipe.people as f32, &edits);
        part_twins(&mut features);
        part_twins(&mut towns);
        // A hidden town has no roads, and is no capital.
        edits::hide(&mut towns, &edits);
        let realms = Realms::new(&land, &mut towns, &is_wild, &edits);
        let realm_list = realms.places(&land, &mut towns);
        let shown: Vec<&Place> = towns.iter().filter(|town| !town.hidden).collect();
        let mut ways = [peoples::roads(&land, &shown), peoples::lanes(&land, &shown, &features)].concat();
        part_twins(&mut ways);

        let mut all: Vec<Place> =
            [features, realm_list, towns, ways, edits::pins(&land, &edits)].into_iter().flatten().collect();
        let mut namer = Namer::new(&recipe.settings.seed);
        namer.name_all(&land, &mut all);
        let strays = edits::apply(&land, &mut all, &edits);
        names::name_lanes(&mut all);
        sort(&mut all);
        let is_realm = |place: &Place, key: u32| place.kind == PlaceKind::Realm && place.key == key && !place.hidden;
        let realm_places = realms.keys.iter().map(|&key| all.iter().position(|place| is_realm(place, key))).collect();
        let hidden: Vec<String> = all.iter().filter(|place| place.hidden).map(|place| place.id.clone()).collect();
        all.iter_mut().for_each(|place| _ = place.realm.take_if(|realm| hidden.contains(realm)));
        Self { all, strays, recipe, edits, land, namer, realms, realm_places, is_wild }
    }

    /// Where the realm that holds a place stands in `all`, unless that is wild.
    pub fn realm_at(&self, at: Vec3) -> Option<usize> {
        self.realm_places[self.realms.at(&self.land, at)?]
    }

    /// The colour of the realm that stands somewhere in `all`, from 0. No neighbour has it.
    #[cfg(feature = "files")]
    pub fn realm_color(&self, realm: usize) -> u8 {
        self.realm_places.iter().position(|&place| place == Some(realm)).map_or(0, |index| self.realms.colors[index])
    }

    /// For each tile: 0 where it is wild or under water, and otherwise one more than its realm's colour.
    pub fn realm_colors(&self, planet: &Planet) -> Vec<u8> {
        let color = |tile: usize| {
            let is_land = planet.water.get(tile).is_none_or(|&water| water != Water::Ocean);
            let realm = self.realms.at(&self.land, planet.place(tile)).filter(|_| is_land)?;
            self.realm_places[realm].map(|_| self.realms.colors[realm] + 1)
        };
        planet.grid.tiles().map(|tile| color(tile).unwrap_or(0)).collect()
    }

    /// The overview's points that a place covers, or else where it lies.
    #[cfg(feature = "files")]
    pub fn ground_of(&self, place: &Place) -> Vec<Vec3> {
        place
            .members
            .iter()
            .map(|&point| self.land.at(point as usize))
            .chain(place.path.clone())
            .chain([place.at])
            .collect()
    }

    /// The seas, lands, ranges and other areas that hold a place.
    #[cfg(feature = "files")]
    pub fn areas_at(&self, at: Vec3) -> impl Iterator<Item = &Place> {
        let point = self.land.overview.nearest(at) as u32;
        self.all.iter().filter(move |place| {
            (place.area.is_some() || place.kind == PlaceKind::Range) && place.members.contains(&point)
        })
    }

    /// The longitude, in degrees, to put in the middle of a world map so that its edge cuts the least land.
    #[cfg(feature = "files")]
    pub fn quiet_meridian(&self) -> f64 {
        let mut land_at = [0.0; 360];
        for point in self.land.grid().tiles().filter(|&point| !self.land.is_ocean(point)) {
            let (lat, lon) = crate::base::math::lat_lon(self.land.at(point));
            // Land around a pole is cut wherever the edge falls.
            land_at[lon.rem_euclid(360.0) as usize % 360] += if lat.abs() < 68.0 { 1.0 } else { 0.2 };
        }
        // Land near the edge counts too, though far less, so that the edge keeps to the middle of its ocean.
        let cut = |edge: usize| -> f64 {
            let weight = |offset: usize| 1.0 / (1.0 + (offset as f64 - 39.5) * (offset as f64 - 39.5) / 4.0);
            (0..80).map(|offset| land_at[(edge + 320 + offset) % 360] * weight(offset)).sum()
        };
        (0..360).min_by(|&one, &other| cut(one).total_cmp(&cut(other))).unwrap_or(0) as f64 - 180.0
    }

    /// Those that a planet shows: all, or for a region or a local map those that lie on it, with its own villages.
    pub fn on(&self, planet: &Planet) -> Vec<Place> {
        if planet.is_local() { region::places(self, planet) } else { self.all.clone() }
    }
}

/// By rank, then by kind, and the larger first.
fn sort(places: &mut [Place]) {
    places.sort_by_key(|place| (place.rank, place.kind as u8, std::cmp::Reverse(place.reach.to_bits())));
}

/// Drift can bring two places to one origin. The later one then takes a key that is no point's.
fn part_twins(places: &mut [Place]) {
    const SPARE_KEYS: u32 = 50_000;
    let mut ids = BTreeSet::new();
    for place in places {
        while !ids.insert(place.id.clone()) {
            place.key += if place.key < SPARE_KEYS { SPARE_KEYS } else { 1 };
            place.id = format!("{}-{}", place.kind.family(), place.key);
        }
    }
}

impl Planet {
    /// Its seas, lands, rivers, ranges, realms, towns, roads and pins, the most important first.
    ///
    /// ```
    /// use hexplanet::{PlaceKind, Recipe};
    ///
    /// let places = Recipe::from_link("v=2&seed=finch&detail=8")?.generate()?.places()?;
    /// let city = places.iter().find(|place| place.kind == PlaceKind::City).unwrap();
    /// println!("{} at {:?}", city.name, city.lat_lon());
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is of version 1.
    pub fn places(&self) -> Result<Vec<Place>> {
        check(&self.recipe())?;
        Ok(Places::of(&self.recipe()).on(self).into_iter().filter(|place| !place.hidden).collect())
    }
}
