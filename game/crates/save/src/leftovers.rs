//! The temporary files of writes that were cut short.

use std::path::Path;

use crate::{Folder, disk};

impl Folder {
    /// It needs the lock. One that cannot be removed does no harm.
    pub(crate) fn clear_leftovers(&self) {
        for folder in ["", "backups", "replays", "packs"] {
            for file in disk::files_in(&self.path().join(folder)) {
                if is_temporary(&file) {
                    let _ = disk::remove_file(&file);
                }
            }
        }
    }
}

/// Such as `.save.json.x3Fq9a`, which is how `atomic-write-file` names them.
fn is_temporary(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let parts: Vec<&str> = name.split('.').collect();
    matches!(
        parts[..],
        ["", _, .., "json" | "jsonl" | "txt", random] if random.len() == 6 && random != "backup"
    )
}
