//! Waits for a course's sources to change.

use crate::failure::{Doing, Failure};
use crate::sources::{FOLDERS, is_litter};
use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// An editor saves in several steps; once nothing has happened for this long, it has finished.
const QUIET: Duration = Duration::from_millis(100);

pub struct Changes {
    root: PathBuf,
    watcher: RecommendedWatcher,
    events: Receiver<()>,
}

impl Changes {
    pub fn of(root: &Path) -> Result<Self, Failure> {
        let (sender, events) = channel();
        let base = root.to_owned();
        let watching = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| is_edit(&event, &base)) {
                _ = sender.send(());
            }
        });
        // The root is watched too, since `templates/` may be made later.
        let watcher =
            watching.and_then(|mut watcher| watcher.watch(root, RecursiveMode::NonRecursive).map(|()| watcher));
        let mut changes =
            Self { root: root.to_owned(), watcher: watcher.map_err(std::io::Error::other).reading(root)?, events };
        changes.watch_sources();
        Ok(changes)
    }

    /// Returns after each save; false if watching has ended.
    pub fn wait(&mut self) -> bool {
        let changed = self.events.recv().is_ok();
        while self.events.recv_timeout(QUIET).is_ok() {}
        self.watch_sources();
        changed
    }

    fn watch_sources(&mut self) {
        for folder in FOLDERS {
            // A folder that does not exist yet is tried again after the next change.
            _ = self.watcher.watch(&self.root.join(folder), RecursiveMode::Recursive);
        }
    }
}

/// The build's own reading of the files must not start another.
fn is_edit(event: &Event, root: &Path) -> bool {
    let is_source = |path: &PathBuf| {
        let inner = path.strip_prefix(root).unwrap_or(path);
        FOLDERS.iter().any(|folder| inner.starts_with(folder))
            && !inner.iter().any(|name| is_litter(&name.to_string_lossy()))
    };
    let is_read = matches!(
        event.kind,
        EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(notify::event::MetadataKind::AccessTime))
    );
    event.need_rescan() || (!is_read && event.paths.iter().any(is_source))
}
