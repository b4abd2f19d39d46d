//! Köppen-Geiger classes, by the rules of Kottek et al. 2006.

use super::Months;
use crate::base::named::named_enum;

named_enum! {
    /// A Köppen-Geiger climate class.
    pub enum Koppen {
        /// The ocean has no class.
        None = "none",
        Af = "Af",
        Am = "Am",
        As = "As",
        Aw = "Aw",
        BSh = "BSh",
        BSk = "BSk",
        BWh = "BWh",
        BWk = "BWk",
        Cfa = "Cfa",
        Cfb = "Cfb",
        Cfc = "Cfc",
        Csa = "Csa",
        Csb = "Csb",
        Csc = "Csc",
        Cwa = "Cwa",
        Cwb = "Cwb",
        Cwc = "Cwc",
        Dfa = "Dfa",
        Dfb = "Dfb",
        Dfc = "Dfc",
        Dfd = "Dfd",
        Dsa = "Dsa",
        Dsb = "Dsb",
        Dsc = "Dsc",
        Dsd = "Dsd",
        Dwa = "Dwa",
        Dwb = "Dwb",
        Dwc = "Dwc",
        Dwd = "Dwd",
        EF = "EF",
        ET = "ET",
    }
}

/// The least, the most and the sum.
#[inline]
fn spread(values: impl Iterator<Item = f32>) -> (f32, f32, f32) {
    values.fold((f32::MAX, f32::MIN, 0.0), |(least, most, sum), value| {
        (if value < least { value } else { least }, if value > most { value } else { most }, sum + value)
    })
}

impl Koppen {
    /// The class of a year's weather. Summer is April to September if `northern`, and the other months if not.
    pub fn classify(months: &Months, northern: bool) -> Self {
        use Koppen::*;
        let (coldest, hottest, degrees) = spread(months.temperature.into_iter());
        if hottest < 10.0 {
            return if hottest < 0.0 { EF } else { ET };
        }
        let half = |months_of: [usize; 6]| spread(months_of.into_iter().map(|month| months.precipitation[month]));
        let (middle, ends) = (half([3, 4, 5, 6, 7, 8]), half([9, 10, 11, 0, 1, 2]));
        let ((summer_least, summer_most, summer), (winter_least, winter_most, winter)) =
            if northern { (middle, ends) } else { (ends, middle) };
        let (mean, rain) = (degrees / 12.0, summer + winter);

        let timing = if winter >= 2.0 * summer {
            0.0
        } else if summer >= 2.0 * winter {
            28.0
        } else {
            14.0
        };
        let threshold = 2.0 * mean + timing;
        if rain < 10.0 * threshold {
            return [[BWk, BWh], [BSk, BSh]][usize::from(rain > 5.0 * threshold)][usize::from(mean >= 18.0)];
        }
        if coldest >= 18.0 {
            return match summer_least.min(winter_least) {
                60.0.. => Af,
                driest if rain >= 25.0 * (100.0 - driest) => Am,
                _ if summer_least < winter_least => As,
                _ => Aw,
            };
        }

        let dry_summer = summer_least < winter_least && winter_most > 3.0 * summer_least && summer_least < 40.0;
        let dry_winter = winter_least < summer_least && summer_most > 10.0 * winter_least;
        let dry_season = if dry_summer {
            1
        } else if dry_winter {
            2
        } else {
            0
        };
        let warm_months = months.temperature.iter().filter(|&&celsius| celsius >= 10.0).count();
        let heat = if hottest >= 22.0 {
            0
        } else if warm_months >= 4 {
            1
        } else if coldest > -38.0 {
            2
        } else {
            3
        };
        if coldest > -3.0 {
            [[Cfa, Cfb, Cfc], [Csa, Csb, Csc], [Cwa, Cwb, Cwc]][dry_season][heat]
        } else {
            [[Dfa, Dfb, Dfc, Dfd], [Dsa, Dsb, Dsc, Dsd], [Dwa, Dwb, Dwc, Dwd]][dry_season][heat]
        }
    }

    /// The main group: `A` tropical, `B` arid, `C` temperate, `D` snowy or `E` polar.
    pub fn group(self) -> Option<char> {
        self.name().chars().next().filter(|_| self != Self::None)
    }
}
