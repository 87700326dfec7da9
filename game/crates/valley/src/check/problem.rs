//! Everything that can be wrong with a pack.

use serde::Serialize;

/// The messages are for the command line; [`crate::Wording`] has the creator's, by each `code`.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    #[error("it is over the limit of {mebibytes} MiB")]
    FileTooLarge { mebibytes: usize },
    #[error("all of a pack's `{name}` together is over the limit of {mebibytes} MiB")]
    PartTooLarge {
        name: &'static str,
        mebibytes: usize,
    },
    #[error("the pack has over {most} values, which is its limit")]
    TooManyValues { most: usize },
    #[error("has more entries than the limit of {most}")]
    TooMany { most: usize },
    #[error("is nested past the recursion limit of {most}")]
    TooDeep { most: usize },
    #[error("it {cause}")]
    NotText { cause: String },
    #[error("it is not JSON: {cause}")]
    NotJson { cause: String, column: usize },
    #[error("it is not JSON, which has no comments: take this one out, or move it into a `meta`")]
    Comment,
    #[error("it has format {format}, from a newer version of the game")]
    Newer { format: i64 },
    #[error("is given twice in one object")]
    Repeated,
    #[error("`{name}` is an unknown key")]
    UnknownField { name: String },
    #[error("lacks `{field}`")]
    Missing { field: &'static str },
    #[error("must be {}, but is {found}", expected.in_english())]
    WrongKind { expected: Expected, found: String },
    #[error("is {found}, but must be a whole number from {least} to its limit of {most}")]
    NotWhole {
        found: String,
        least: i64,
        most: i64,
    },
    #[error("is {found}, but must be from {least} to its limit of {most}")]
    OutOfRange {
        found: String,
        least: f64,
        most: f64,
    },
    #[error("is over the limit of {most} characters")]
    TooLong { most: usize },
    #[error("needs a text in `en`, `pt` or `es`")]
    NoText,
    #[error("`{found}` is not an ISO 8601 date, such as 2027-03-31 or 2027-03-31T18:00:00Z")]
    NotADate { found: String },
    #[error("`{found}` is none of {options}")]
    NoneOf { found: String, options: String },
    #[error("`type` is missing: it is one of {options}")]
    NoType { options: String },
    #[error("is empty, and needs a key")]
    EmptyKey,
    #[error("`{key}` is no key: one has 1 to {most} characters, and no space")]
    NotAKey { key: String, most: usize },
    #[error("the {kind} `{key}` is already defined, at {first}")]
    KeyTaken {
        kind: String,
        key: String,
        first: String,
    },
    #[error("there is already a {kind} `{key}`")]
    KeyInUse { kind: String, key: String },
    #[error("there is no {kind} `{key}`")]
    NoSuchEntry { kind: String, key: String },
    #[error("every `weight` is 0, so nothing can be drawn")]
    NoWeight,
    #[error("give `itemKey` or `itemId`, and not both")]
    TwoItems,
    #[error("a `breakable` item cannot stack: each copy wears by itself")]
    BreakableStack,
    #[error("`{to}` is before `{from}`")]
    EndsFirst {
        from: &'static str,
        to: &'static str,
    },
    #[error("`maxLevel` is under `minLevel`, so nobody would see it")]
    NoLevelFits,
    #[error("there is already a level {level}")]
    LevelTaken { level: u64 },
    #[error("a picture's name is a path with `/` that ends in `.png`, and stays inside its folder")]
    PictureName,
    #[error("is not a PNG file in Base64")]
    NotAPicture,
    #[error("is over a picture's limit of {mebibytes} MiB and {side} pixels a side")]
    PictureTooLarge { mebibytes: usize, side: u32 },
    #[error(
        "`{icon}` is neither a built-in picture nor a PNG file's path, so the usual one is shown"
    )]
    NoSuchIcon { icon: String },
    #[error("`{key}` cannot be obtained by a new player")]
    Unobtainable { key: String },
    #[error("it costs nothing, so anybody can have it for free")]
    Free,
    /// The format and the types that it is read into disagree.
    #[error("{cause}")]
    Unreadable { cause: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    Flag,
    Number,
    List,
    Object,
    Text,
}

impl Expected {
    fn in_english(self) -> &'static str {
        match self {
            Self::Flag => "true or false",
            Self::Number => "a number, with no quotes",
            Self::List => "a list, in [ ]",
            Self::Object => "an object, in { }",
            Self::Text => "a text, in quotes",
        }
    }
}

impl Problem {
    /// Every `code` that there is.
    pub const CODES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    /// What lies past a limit is not read, so any other fault might be false.
    pub(super) fn is_past_a_limit(&self) -> bool {
        matches!(self, Self::TooMany { .. } | Self::PictureTooLarge { .. })
    }

    pub(super) fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::NoSuchIcon { .. } | Self::Unobtainable { .. } | Self::Free
        )
    }
}
