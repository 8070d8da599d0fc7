//! Lets builds into one folder take turns.

use crate::failure::{Doing, Failure};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const NAME: &str = ".pilseung-lock";

/// Held until it is dropped. The system releases it if the build is killed.
pub struct Lock {
    file: File,
    folder: PathBuf,
    /// The outermost folder that was made to hold it, and goes with it if nothing else is there.
    created: Option<PathBuf>,
}

impl Lock {
    /// Makes the folder if need be. `on_wait` is called if another build has the lock.
    pub fn take(folder: &Path, on_wait: impl Fn()) -> Result<Self, Failure> {
        let mut created = None;
        loop {
            created =
                created.or(folder.ancestors().take_while(|ancestor| !ancestor.exists()).last().map(Path::to_owned));
            fs::create_dir_all(folder).writing(folder)?;
            let file = match File::options().read(true).append(true).create(true).open(folder.join(NAME)) {
                // A build that failed has just taken its folder away.
                Err(error) if error.kind() == io::ErrorKind::NotFound && !folder.exists() => continue,
                opened => opened.writing(folder)?,
            };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    on_wait();
                    file.lock().writing(folder)?;
                }
                locked => locked.map_err(io::Error::from).writing(folder)?,
            }
            if file.metadata().reading(folder)?.len() == 0 {
                return Ok(Self { file, folder: folder.to_owned(), created });
            }
            // Our own lock files are marked only once removed, so this one was copied here.
            if fs::metadata(folder.join(NAME)).is_ok_and(|found| found.len() > 0) {
                fs::remove_file(folder.join(NAME)).writing(folder)?;
            }
        }
    }
}

/// The file must not stay in the site. A build that waits still has it open, so it is marked as
/// spent, and that build locks a new one.
impl Drop for Lock {
    fn drop(&mut self) {
        if fs::remove_file(self.folder.join(NAME)).is_ok() {
            _ = self.file.write_all(b"spent");
        }
        if let Some(created) = &self.created {
            _ = self.folder.ancestors().take_while(|folder| folder.starts_with(created)).try_for_each(fs::remove_dir);
        }
    }
}
