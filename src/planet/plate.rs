//! Plates, and how they meet.

use glam::Vec3;

use crate::base::named::named_enum;

named_enum! {
    /// What the planet's shell is made of.
    pub enum Crust {
        Continental = "continental",
        Oceanic = "oceanic",
    }
}

named_enum! {
    /// How two plates move where they meet.
    pub enum Boundary {
        /// Not at a plate's edge.
        None = "none",
        Convergent = "convergent",
        Divergent = "divergent",
        Transform = "transform",
    }
}

/// A rigid piece of the planet's shell.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Plate {
    /// A point deep inside the plate.
    pub heart: Vec3,
    /// The axis that it turns about; the length is its speed.
    pub rotation: Vec3,
    /// How high its crust floats, in metres. Above zero it is continental.
    pub base_elevation: f32,
}

impl Plate {
    /// Whether it is continental or oceanic. In version 2 a continental plate carries sea floor too.
    pub fn crust(&self) -> Crust {
        if self.base_elevation > 0.0 { Crust::Continental } else { Crust::Oceanic }
    }

    /// Its motion at a point.
    pub fn velocity(&self, point: Vec3) -> Vec3 {
        self.rotation.cross(point)
    }
}
