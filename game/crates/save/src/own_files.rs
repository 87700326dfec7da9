//! Tells a profile's own files from the player's, so that no export overwrites one.

use std::path::Path;

use crate::staging::STAGE;
use crate::{Folder, Slot};

impl Folder {
    /// Whether the game keeps, or would keep, some part of a slot's profile under this name.
    pub fn owns(&self, file: &Path) -> bool {
        const OWN: [&str; 9] = [
            "save.json",
            "scores.json",
            "draft.json",
            "days.jsonl",
            "lock",
            "backups",
            "replays",
            "packs",
            STAGE,
        ];
        // Through any link, though neither it nor its folder need exist.
        let real = |path: &Path| {
            let path = std::path::absolute(path).ok()?;
            path.ancestors().find_map(|start| {
                Some(
                    start
                        .canonicalize()
                        .ok()?
                        .join(path.strip_prefix(start).ok()?),
                )
            })
        };
        let Some(file) = real(file) else {
            return false;
        };
        let slots = Slot::ALL.map(|slot| self.slot(slot));
        let own = slots
            .iter()
            .flat_map(|it| OWN.map(|name| it.path().join(name)));
        own.filter_map(|path| real(&path))
            .any(|path| file.starts_with(path))
    }
}
