use i18n::Language::{English, Portuguese, Spanish};
use i18n::{Language, Notation, Round, Texts};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[track_caller]
fn check(value: f64, down: &str, up: &str) {
    let texts = Texts::new(English, Notation::Short);
    assert_eq!(
        [Round::Down, Round::Up].map(|round| texts.amount(value, round)),
        [down, up]
    );
}

#[test]
fn amounts_round_each_way() {
    check(0.0, "0", "0");
    check(0.4, "0", "1");
    check(1284.35, "1,284", "1,285");
    check(999_999.5, "999,999", "1M");
    check(1_234_567.0, "1.23M", "1.24M");
    check(1_200_000.0, "1.2M", "1.2M");
    check(999_100_000.0, "999M", "1B");
    check(45.67e12, "45.6T", "45.7T");
    check(1.239e15, "1.23e15", "1.24e15");
    check(1e300, "1e300", "1e300");
}

#[test]
fn each_language_has_its_separators() {
    let written = |language| {
        let texts = Texts::new(language, Notation::Scientific);
        [
            texts.count(12_345_u32),
            texts.amount(1.25e6, Round::Down),
            texts.fixed(15.0, 1),
            texts.measure(0.34493),
        ]
    };
    assert_eq!(written(English), ["12,345", "1.25e6", "15.0", "0.345"]);
    assert_eq!(written(Portuguese), ["12.345", "1,25e6", "15,0", "0,345"]);
    assert_eq!(written(Spanish), ["12,345", "1.25e6", "15.0", "0.345"]);
}

#[test]
fn each_language_has_its_order_of_dates() {
    let written = |language, style| {
        Texts::new(language, Notation::Short).date(jiff::civil::date(2026, 3, 9), style)
    };
    assert_eq!(
        Language::ALL.map(|language| written(language, "date-short")),
        ["03/09/2026", "09/03/2026", "09/03/2026"]
    );
    assert_eq!(
        Language::ALL.map(|language| written(language, "date-medium")),
        ["March 9, 2026", "9 de março de 2026", "9 de marzo de 2026"]
    );
}

#[test]
fn zero_is_plural_in_every_language() {
    for language in Language::ALL {
        let texts = Texts::new(language, Notation::Short);
        let words = |count: u32| {
            texts
                .counted("seeds-count", count)
                .replace(|c: char| c.is_ascii_digit(), "")
        };
        assert_eq!(words(0), words(2));
        assert_ne!(words(1), words(2));
    }
}

#[test]
fn the_systems_first_spoken_language_is_chosen() {
    let preferred = |locales: &[&str]| Language::preferred(locales.iter().map(ToString::to_string));
    assert_eq!(preferred(&["pt_BR.UTF-8"]), Portuguese);
    assert_eq!(preferred(&["fr-FR", "es-MX", "en"]), Spanish);
    assert_eq!(preferred(&["C"]), English);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_wallet_that_looks_equal_to_a_price_can_pay_it(
        exponent in 0.0..40.0_f64,
        gap in 1e-15..0.02_f64,
    ) {
        let texts = Texts::new(English, Notation::Short);
        let price = 10_f64.powf(exponent).ceil();
        prop_assert_ne!(
            texts.amount(price * (1.0 - gap), Round::Down),
            texts.amount(price, Round::Up),
        );
    }
}

#[test]
fn a_later_language_has_its_own_separators_and_only_those_that_the_fonts_have() {
    let french = Texts::new(Language::named("fr").unwrap(), Notation::Short);
    assert_eq!(french.exact(1234.5), "1\u{a0}234,5");
}

#[test]
fn a_locale_gets_its_own_variety_or_else_any_of_its_language() {
    let [european, french] = ["pt-PT", "fr-CA"].map(|code| Language::named(code).unwrap());
    let nearest = |locale| Language::nearest(locale, &[English, Portuguese, french, european]);
    assert_eq!(
        ["pt_PT.UTF-8", "pt-br", "fr", "de-DE"].map(nearest),
        [Some(european), Some(Portuguese), Some(french), None]
    );
    assert_eq!(
        ["PT", "pt_BR", "pictures", "..", ""].map(Language::named),
        [None; 5]
    );
}
