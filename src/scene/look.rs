//! How a planet is shown. None of this changes its tiles.

use super::layers::Layer;
use super::projection::Projection;
use crate::named::named_enum;
use crate::settings::declare::{choice, choices, number, table, whole};

named_enum! {
    pub enum Surface {
        Tiles = "tiles",
        Smooth = "smooth",
    }
}

named_enum! {
    pub enum Switch {
        On = "on",
        Off = "off",
    }
}

choices!(Layer, Projection, Surface, Switch);

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

table! {
    /// The element's attributes for the view.
    pub struct Look, LOOK;
    layer: Layer = Layer::Terrain, choice(Layer::NAMES), "", "What the colours show.";
    projection: Projection = Projection::Globe, choice(Projection::NAMES), "", "A globe, or a flat map.";
    surface: Surface = Surface::Tiles, choice(Surface::NAMES), "", "Raised tiles, or one continuous surface.";
    month: u32 = 0, whole(0.0, 12.0), "", "Moves the sun, snow, sea ice and climate layers. 0 is the whole year.";
    hour: f64 = 15.0, number(0.0, 24.0), "h", "Time of day where the camera looks.";
    speed: f64 = 1.0, number(0.0, 128.0), "×", "How fast time runs for the sun and all that lives.";
    day_speed as "day-speed": f64 = 0.05, number(0.0, 10.0), "days/min", "How fast the sun goes round.";
    relief: f64 = 1.0, number(0.0, 3.0), "×", "Exaggerates heights.";
    props: f64 = 1.0, number(0.0, 1.0), "", "Share of the trees, rocks and animals that is shown.";
    lighting: Switch = Switch::On, choice(Switch::NAMES), "", "Day and night. Off lights the planet evenly.";
    shadows: Switch = Switch::On, choice(Switch::NAMES), "", "Shadows of hills and props.";
    clouds: Switch = Switch::On, choice(Switch::NAMES), "", "Clouds where it rains.";
    stars: Switch = Switch::Off, choice(Switch::NAMES), "", "A night sky behind the planet. Off is transparent.";
    specimens: Switch = Switch::Off, choice(Switch::NAMES), "", "Lines up cacti from least to most bark where the camera looks.";
    graticule: Switch = Switch::On, choice(Switch::NAMES), "", "Lines of latitude and longitude on a flat map.";
}

impl Look {
    /// The month from 0 for January, or none for the whole year.
    pub fn month_index(&self) -> Option<usize> {
        (self.month as usize).checked_sub(1)
    }
}
