//! A guild's content: its own pack, over the base pack if it uses that.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use valley::workshop::{Address, Editor};
use valley::{Catalogue, Shelf};

use crate::ids::GuildId;

/// The name of a guild's one pack on its shelf.
pub(crate) const PACK: &str = "guild.json";
pub(crate) const MAX_ENTRIES: usize = 2000;
pub(crate) const MAX_MEBIBYTES: usize = 4;

/// Guilds with no pack of their own all share it.
static BASE_ONLY: LazyLock<Arc<World>> = LazyLock::new(|| World(Shelf::of(BTreeMap::new())).into());

pub(crate) struct World(pub(crate) Shelf);

impl World {
    pub(crate) fn new(pack: Option<Vec<u8>>, uses_base: bool) -> Arc<Self> {
        let files = BTreeMap::from_iter(pack.map(|pack| (PACK.into(), pack)));
        match uses_base {
            true if files.is_empty() => BASE_ONLY.clone(),
            true => Self(Shelf::of(files)).into(),
            false => Self(Shelf::without_base(files)).into(),
        }
    }

    pub(crate) fn catalogue(&self) -> &Arc<Catalogue> {
        self.0.catalogue()
    }

    pub(crate) fn pack(&self) -> Option<&[u8]> {
        self.0.bytes(PACK)
    }

    pub(crate) fn is_own(&self, address: &Address) -> bool {
        self.0.home_of(address) == Some(Some(PACK))
    }

    pub(crate) fn own(&self, editor: Editor) -> Vec<Address> {
        self.0.addresses(Some(PACK), editor)
    }

    /// The guild's own first, and then those of the base pack that it has not replaced.
    pub(crate) fn addresses(&self, editor: Editor) -> Vec<Address> {
        let own = self.own(editor);
        let mut base = self.0.addresses(None, editor);
        if editor == Editor::Level {
            // An area that is replaced takes all its levels with it.
            base.retain(|address| !self.is_own(address));
        } else {
            let replaced: BTreeSet<_> = own.iter().map(|address| &address.key).collect();
            base.retain(|address| !replaced.contains(&address.key));
        }
        [own, base].concat()
    }

    pub(crate) fn entry_count(&self) -> usize {
        Editor::ALL.iter().map(|&it| self.own(it).len()).sum()
    }

    /// Roughly, in bytes of memory: its copies of the catalogue, and the pack as parsed JSON.
    fn weight(&self) -> usize {
        self.pack().map_or(100, |pack| 500_000 + 10 * pack.len())
    }
}

/// The worlds lately played in, each with the revision that it was made from.
pub(crate) struct Worlds(Mutex<Kept>);

struct Kept {
    worlds: LruCache<GuildId, (u64, Arc<World>)>,
    weight: usize,
}

impl Worlds {
    const MAX_WEIGHT: usize = 100 << 20;

    pub(crate) fn new() -> Self {
        let worlds = LruCache::unbounded();
        Self(Mutex::new(Kept { worlds, weight: 0 }))
    }

    pub(crate) fn get(&self, guild: GuildId, revision: u64) -> Option<Arc<World>> {
        let (made_from, world) = self.kept().worlds.get(&guild)?.clone();
        (made_from == revision).then_some(world)
    }

    pub(crate) fn keep(&self, guild: GuildId, revision: u64, world: Arc<World>) {
        let mut kept = self.kept();
        kept.weight += world.weight();
        let replaced = kept.worlds.put(guild, (revision, world));
        kept.weight -= replaced.map_or(0, |(_, world)| world.weight());
        while kept.weight > Self::MAX_WEIGHT
            && let Some((_, (_, oldest))) = kept.worlds.pop_lru()
        {
            kept.weight -= oldest.weight();
        }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
