//! How a planet is shown. None of this changes its tiles.

use super::layers::{Coloring, Layer, Legend, Surface};
use super::projection::Projection;
use super::theme::{Theme, ThemeColors};
use crate::base::named::named_enum;
use crate::base::table::{Accepts, Rgb, SWITCH, choice, choices, number, table, whole};
use crate::planet::Planet;

named_enum! {
    pub enum Towns {
        Auto = "auto", On = "on", Off = "off",
    }
}

choices!(Layer, Projection, Surface, Towns);

table! {
    /// The element's attributes for the view.
    pub struct Look, LOOK;
    layer: Layer = Layer::Terrain, choice(Layer::NAMES), "", "What the colours show.";
    theme: Theme = Theme::EARTH, Accepts::Text { longest: 300 }, "", "The terrain's colours and sky: earth, desert, ice, lava, jungle, blossom, amber, or seed for one drawn from the seed. Colours such as sea:#205070 may follow.";
    projection: Projection = Projection::Globe, choice(Projection::NAMES), "", "A globe, or a flat map.";
    surface: Surface = Surface::Tiles, choice(Surface::NAMES), "", "Raised tiles, or one continuous surface.";
    month: u32 = 0, whole(0.0, 12.0), "", "Moves the sun, snow, sea ice and climate layers. 0 is the whole year.";
    hour: f64 = 15.0, number(0.0, 24.0), "h", "Time of day where the camera looks.";
    speed: f64 = 1.0, number(0.0, 128.0), "×", "How fast time runs for the sun and all that lives.";
    day_speed as "day-speed": f64 = 0.05, number(0.0, 10.0), "days/min", "How fast the sun goes round.";
    relief: f64 = 1.0, number(0.0, 3.0), "×", "Exaggerates heights.";
    props: f64 = 1.0, number(0.0, 1.0), "", "Share of the trees, rocks and animals that is shown.";
    lighting: bool = true, SWITCH, "", "Day and night. Off lights the planet evenly.";
    shadows: bool = true, SWITCH, "", "Shadows of hills and props.";
    clouds: bool = true, SWITCH, "", "Clouds where it rains.";
    stars: bool = false, SWITCH, "", "A night sky behind the planet. Off is transparent.";
    specimens: bool = false, SWITCH, "", "Lines up cacti from least to most bark where the camera looks.";
    graticule: bool = true, SWITCH, "", "Lines of latitude and longitude on a flat map.";
    labels: bool = false, SWITCH, "", "From version 2: the names of places.";
    towns: Towns = Towns::Auto, choice(Towns::NAMES), "", "From version 2: towns, roads and their lights. An embed shows them with the labels, unless told.";

    earth_color as "earth-color": Rgb = Rgb(0x6f9a48), Accepts::Color, "", "Ground layer: the colour of earth.";
    stone_color as "stone-color": Rgb = Rgb(0x8c8279), Accepts::Color, "", "Ground layer: the colour of stone.";
    snow_color as "snow-color": Rgb = Rgb(0xf1f5fa), Accepts::Color, "", "Ground layer: the colour of snow.";
    water_color as "water-color": Rgb = Rgb(0x3a82b8), Accepts::Color, "", "Ground layer: the colour of shallow water.";
    ground_noise as "ground-noise": f64 = 0.25, number(0.0, 1.0), "", "Ground layer: how much its colours are mottled.";
}

impl Look {
    /// All that decides the tiles' colours.
    pub fn coloring(&self) -> Coloring {
        Coloring {
            layer: self.layer,
            month: self.month_index(),
            surface: self.surface,
            grounds: [self.earth_color, self.stone_color, self.snow_color, self.water_color].map(|color| color.0),
            mottling: self.ground_noise as f32,
        }
    }

    /// The theme's colours on a planet, unless they are Earth's or the layer is one of data.
    pub(crate) fn theme_on(&self, planet: &Planet) -> Option<ThemeColors> {
        (self.layer == Layer::Terrain && self.theme != Theme::EARTH).then(|| self.theme.colors(&planet.settings.seed))
    }

    pub(crate) fn legend_for(&self, planet: &Planet) -> Legend {
        let mut legend = self.coloring().legend_for(planet);
        if let Some(theme) = self.theme_on(planet) {
            legend.apply(&theme);
        }
        legend
    }

    /// The month from 0 for January, or none for the whole year.
    pub fn month_index(&self) -> Option<usize> {
        (self.month as usize).checked_sub(1)
    }
}
