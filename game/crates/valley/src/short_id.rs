//! Names an entry where there is little room, such as in a chat button.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

/// Eleven ASCII characters for a key of any length. They are the same in every build.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortId(String);

impl ShortId {
    pub fn of(key: &(impl AsRef<str> + ?Sized)) -> Self {
        // FNV-1a, since the standard hasher may change between builds.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = key.as_ref().bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        Self(URL_SAFE_NO_PAD.encode(hash.to_be_bytes()))
    }

    /// The key that it stands for, if that is still there.
    pub fn among<K: AsRef<str>>(&self, keys: impl IntoIterator<Item = K>) -> Option<K> {
        keys.into_iter().find(|key| Self::of(key) == *self)
    }
}
