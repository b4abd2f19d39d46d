//! The shape of a tile's ground, and apart from that what grows on it.

use crate::base::named::named_enum;

named_enum! {
    /// The shape of the ground.
    #[non_exhaustive]
    pub enum Landform {
        /// Under water.
        None = "none",
        Plain = "plain",
        Hills = "hills",
        Mountains = "mountains",
        /// High and level.
        Plateau = "plateau",
        /// Level and waterlogged.
        Marsh = "marsh",
        Delta = "delta",
        Volcano = "volcano",
        /// An ice sheet or an ice cap.
        Glacier = "glacier",
        /// The dry bed of a desert lake.
        SaltPan = "salt-pan",
    }
}

named_enum! {
    /// What grows on a tile.
    #[non_exhaustive]
    pub enum Vegetation {
        /// Under water.
        None = "none",
        /// Ice, salt and bare peaks.
        Barren = "barren",
        Tundra = "tundra",
        Taiga = "taiga",
        Forest = "forest",
        Jungle = "jungle",
        Savanna = "savanna",
        Grassland = "grassland",
        /// Thorn bush, and the shrubs of a dry summer.
        Scrub = "scrub",
        Desert = "desert",
    }
}
