use strum::{Display, EnumString, IntoStaticStr, VariantNames};

/// Its code names its folder in `locales/`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "pt")]
    Portuguese,
    #[strum(serialize = "es")]
    Spanish,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Portuguese, Self::Spanish];

    /// The first that the game speaks among a system's locales, such as `pt_BR.UTF-8` or `es-MX`.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| {
            locale
                .split(['-', '_', '.', '@'])
                .next()?
                .to_lowercase()
                .parse()
                .ok()
        };
        locales.into_iter().find_map(spoken).unwrap_or_default()
    }

    /// The variety whose plurals and separators are used.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
            Self::Spanish => "es-419",
        }
    }
}
