//! Köppen's rules with every threshold blurred, so that a fit can feel which way a class lies.

use hexplanet::{Koppen, Months};

/// Af, Am, Aw, BS, BW, Cf, Cs, Cw, Df, Ds, Dw, EF and ET.
pub const FAMILIES: usize = 13;
const GROUPS: [std::ops::Range<usize>; 5] = [0..3, 3..5, 5..8, 8..11, 11..13];

/// Which of the families a class belongs to.
pub fn family(class: Koppen) -> usize {
    let name = class.name().as_bytes();
    let within = match (name[0], name[1]) {
        (b'A', b's' | b'w') | (_, b'w') => 2,
        (_, b'm' | b'W' | b's' | b'T') => 1,
        _ => 0,
    };
    GROUPS[usize::from(name[0] - b'A')].start + within
}

pub struct Odds {
    pub families: [f32; FAMILIES],
    /// The chances of the last letters h, and a to d.
    hot: f32,
    summers: [f32; 4],
}

/// Rises from 0 to 1 as a margin passes zero.
fn step(margin: f32) -> f32 {
    0.5 + 0.5 * margin / (margin * margin + 1.0).sqrt()
}

/// The chance that one amount of rain is more than another.
fn wetter(this: f32, that: f32) -> f32 {
    step((this - that) / (0.1 * (this + that.abs()) + 1.0))
}

impl Odds {
    pub fn new(months: &Months, northern: bool) -> Self {
        let mut sorted = months.temperature;
        sorted.sort_unstable_by(f32::total_cmp);
        let (coldest, hottest, mean) = (sorted[0], sorted[11], sorted.iter().sum::<f32>() / 12.0);
        let half = |first: usize| {
            let rains = (first..first + 6).map(|month| months.precipitation[month % 12]);
            rains.fold((f32::MAX, 0.0_f32, 0.0), |(least, most, sum), mm| (least.min(mm), most.max(mm), sum + mm))
        };
        let ((summer_least, summer_most, summer), (winter_least, winter_most, winter)) =
            if northern { (half(3), half(9)) } else { (half(9), half(3)) };
        let (rain, driest) = (summer + winter, summer_least.min(winter_least));
        let threshold = 2.0 * mean + 14.0 * (1.0 + wetter(summer, 2.0 * winter) - wetter(winter, 2.0 * summer));
        let above = |celsius: f32, limit: f32| step((celsius - limit) / 1.5);

        let polar = 1.0 - above(hottest, 10.0);
        let arid = (1.0 - polar) * (1.0 - wetter(rain, 10.0 * threshold));
        let humid = 1.0 - polar - arid;
        let (tropical, snowy) = (humid * above(coldest, 18.0), humid * (1.0 - above(coldest, -3.0)));
        let temperate = humid - tropical - snowy;
        let (rainforest, monsoon) = (wetter(driest, 60.0), wetter(rain, 25.0 * (100.0 - driest)));
        let (steppe, thaws) = (wetter(rain, 5.0 * threshold), above(hottest, 0.0));
        let dry_summer =
            wetter(winter_least, summer_least) * wetter(winter_most, 3.0 * summer_least) * wetter(40.0, summer_least);
        let dry_winter = wetter(summer_least, winter_least) * wetter(summer_most, 10.0 * winter_least);
        let even = (1.0 - dry_summer - dry_winter).max(0.0);
        let (a, b, c) = (above(hottest, 22.0), above(sorted[8], 10.0), above(coldest, -38.0));
        Self {
            families: [
                tropical * rainforest,
                tropical * (1.0 - rainforest) * monsoon,
                tropical * (1.0 - rainforest) * (1.0 - monsoon),
                arid * steppe,
                arid * (1.0 - steppe),
                temperate * even,
                temperate * dry_summer,
                temperate * dry_winter,
                snowy * even,
                snowy * dry_summer,
                snowy * dry_winter,
                polar * (1.0 - thaws),
                polar * thaws,
            ],
            hot: above(mean, 18.0),
            summers: [a, (1.0 - a) * b, (1.0 - a) * (1.0 - b) * c, (1.0 - a) * (1.0 - b) * (1.0 - c)],
        }
    }

    pub fn groups(&self) -> [f32; 5] {
        GROUPS.map(|group| self.families[group].iter().sum())
    }

    pub fn of_group(&self, class: Koppen) -> f32 {
        self.groups()[usize::from(class.name().as_bytes()[0] - b'A')]
    }

    pub fn of_class(&self, class: Koppen) -> f32 {
        self.families[family(class)]
            * match class.name().as_bytes().get(2) {
                None => 1.0,
                Some(b'h') => self.hot,
                Some(b'k') => 1.0 - self.hot,
                Some(letter) => self.summers[usize::from(letter - b'a')],
            }
    }
}
