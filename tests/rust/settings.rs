use hexplanet::{Planet, Settings, Spin};
use proptest::prelude::*;

use crate::support::seeded;

fn refusal(link: &str) -> String {
    Settings::from_link(link).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_gives_back_its_settings(seed in "\\PC{0,40}", land in 0.0..=1.0, detail in 1u32..=512) {
        let settings = Settings { seed, land, detail, ..Settings::default() }.checked().unwrap();
        let link = format!("https://example.org/?utm_source=x#{}", settings.to_link());
        prop_assert_eq!(Settings::from_link(&link).unwrap(), settings);
    }
}

#[test]
fn links_open_as_people_paste_them() {
    let wanted = Settings { seed: "Café".into(), detail: 48, spin: Spin::West, ..Settings::from_link("v=2").unwrap() };
    for link in [
        "https://example.org/#v=2&seed=Caf%C3%A9&detail=48&spin=west&layer=plates",
        " https://example.org/?Seed=+Cafe%CC%81+&DETAIL=48.0&spin=%20West\n",
        "?seed=other&detail=48&spin=west#seed=Café",
        "<https://example.org/#detail=48&amp;spin=west&amp;seed=Café>",
        "https://example.org/#seed=Café&spin=west&detail=48).",
    ] {
        assert_eq!(Settings::from_link(link).unwrap(), wanted, "{link}");
    }
}

#[test]
fn a_refusal_names_the_setting_and_what_it_accepts() {
    assert_eq!(refusal("detail=513"), "detail must be a whole number from 1 to 512, not \"513\"");
    assert_eq!(refusal("spin=up"), "spin must be one of east, west, not \"up\"");
    for land in ["", "NaN", "inf", "0x1", "1e999", "-0.1"] {
        assert!(refusal(&format!("land={land}")).starts_with("land must be a number from 0 to 1"));
    }
    assert!(refusal("v=3").contains("version") && refusal("v=3").contains("newer"));
    assert!(refusal(&format!("seed={}", "x".repeat(257))).contains("256"));
    assert!(Settings::default().set("detial", "3").unwrap_err().to_string().contains("did you mean \"detail\""));
    assert!(Planet::generate(&Settings { plates: 1, ..Settings::default() }).is_err());
}

#[test]
fn a_seed_keeps_its_last_full_stop_and_no_link_ends_in_one() {
    let settings = Settings::from_link("#seed=St. Ives.").unwrap();
    assert_eq!((&*settings.seed, &*settings.to_link()), ("St. Ives.", "v=2&seed=St.+Ives%2E"));
}
