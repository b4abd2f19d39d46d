//! The first release's paths to what is now in `map`, `geometry` and `texture`. Programs may use them, so they stay.

pub use crate::geometry::models;
pub use crate::map::{color, projection};
pub use crate::texture::{nebula, noise_volume};

use crate::life::props::Species;
use crate::map::layers::{Coloring, LegendKind};

pub mod layers {
    pub use crate::map::layers::{Coloring as Subject, Entry, Layer, Legend};
}

pub mod look {
    pub use crate::map::layers::Surface;
    pub use crate::map::look::{LOOK, Look};
}

pub mod mesh {
    pub use crate::geometry::mesh::{Mesh, Part, Vertex, build};
    pub use crate::map::rivers::half_width as river_half_width;
}

pub fn traits(species: Species) -> (f32, u32, u32) {
    let models::Appearance { height, tints: [dark, light] } = models::appearance(species);
    (height, dark, light)
}

impl look::Look {
    pub fn subject(&self) -> Coloring {
        self.coloring()
    }
}

impl PartialEq<&str> for LegendKind {
    fn eq(&self, name: &&str) -> bool {
        self.name() == *name
    }
}
