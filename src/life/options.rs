//! The table of an ecosystem's options.

use crate::base::named::named_enum;
use crate::base::table::{Accepts, choice, choices, number, table, whole};

named_enum! {
    /// Where a seedling's edibility comes from.
    pub enum Inheritance {
        /// One surviving neighbour, with mutation.
        Parent = "parent",
        /// The mean of its colony's survivors.
        Mean = "mean",
    }
}

choices!(Inheritance);

/// `B` is a bud. Most become a pad with more buds, so pads sprout from pads.
const PRICKLY_PEAR: &str = "axiom: S[+B][-B][-B]
iterations: 4
B -> C[+B][-B] (4)
B -> C[+B] (2)
B -> C[-B] (2)
B -> C (1)";

table! {
    /// An experiment. With the planet and the number of ticks, these decide a whole run.
    pub struct LifeOptions, LIFE_OPTIONS;

    tortoises: u32 = 60, whole(0.0, 5000.0), "", "Tortoises, shared among the colonies. 0 is an ungrazed control.";
    cacti: u32 = 480, whole(0.0, 20_000.0), "", "Cacti. More take up more islands and coasts.";
    cows: u32 = 360, whole(0.0, 5000.0), "", "Cows, in herds on grassland.";
    inheritance: Inheritance = Inheritance::Parent, choice(Inheritance::NAMES), "", "A seedling takes after one neighbour, or the mean of its colony.";
    mutation: f64 = 0.04, number(0.0, 0.5), "", "Standard deviation of a seedling's edibility around its parent's.";
    bark_cost as "bark-cost": f64 = 0.35, number(0.0, 0.9), "", "Share of its life span that a cactus pays for the tallest trunk.";
    trial: u32 = 1, whole(1.0, 9999.0), "", "Each number runs the same experiment with other luck.";
    grammar: String = PRICKLY_PEAR.into(), Accepts::Text { longest: 1000 }, "", "The L-system that shapes a cactus above its trunk.";
}
