//! What entries are called. Each is unique within its kind.

use std::fmt;

use serde::Deserialize;

macro_rules! keys {
    ($($name:ident),*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        pub struct $name(Box<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(key: &str) -> Self {
                Self(key.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(&self.0)
            }
        }
    )*};
}

keys!(
    ItemKey,
    MobKey,
    AreaKey,
    OfferId,
    EventKey,
    MutationKey,
    PerkKey,
    RequestKey
);
