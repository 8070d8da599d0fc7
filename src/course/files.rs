//! Lists and reads the files under `content/`.

use super::url::order_of;
use crate::diagnostic::{Code, Diagnostic, Source};
use crate::failure::{Doing, Failure};
use crate::words::phrase;
use std::io::Read;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

const LARGEST_SOURCE: u64 = 5 * 1024 * 1024;

pub struct File {
    /// From the course's root, composed, with forward slashes.
    pub name: String,
    pub path: PathBuf,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Lesson,
    Settings,
    Game,
    Attachment,
}

/// Hidden files, and what editors and file managers leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#'])
        || name.starts_with("~$")
        || name.ends_with('~')
        || matches!(name, "Thumbs.db" | "desktop.ini")
}

/// In reading order.
pub fn list(root: &Path, diagnostics: &mut Vec<Diagnostic>) -> Result<Vec<File>, Failure> {
    let real_root = root.canonicalize().reading(root)?;
    let content = root.join("content");
    let mut files = Vec::new();
    if !content.is_dir() {
        return Ok(files);
    }
    let name_of = |path: &Path| {
        let segments = path.strip_prefix(root).unwrap_or(path).iter();
        segments.map(|segment| segment.to_string_lossy().nfc().collect()).collect::<Vec<String>>().join("/")
    };
    let mut refuse = |path: &Path, message| diagnostics.push(Source::about(&name_of(path), Code::Invalid, message));
    let mut entries = walkdir::WalkDir::new(&content).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(&content).to_owned();
                match path.file_name() {
                    Some(name) if is_litter(&name.to_string_lossy()) => {}
                    _ if path.is_symlink() => refuse(&path, phrase!(FileLinkOutside)),
                    _ => return Err(std::io::Error::from(error)).reading(&path),
                }
                continue;
            }
        };
        let (path, kind) = (entry.path(), entry.file_type());
        let is_skipped = is_litter(&entry.file_name().to_string_lossy());
        let leads_out =
            !is_skipped && entry.path_is_symlink() && !path.canonicalize().reading(path)?.starts_with(&real_root);
        if leads_out {
            refuse(path, phrase!(FileLinkOutside));
        }
        if is_skipped || leads_out {
            if kind.is_dir() {
                entries.skip_current_dir();
            }
        } else if kind.is_file() {
            let name = name_of(path);
            match role_of(&name.to_lowercase()) {
                Some(role) => files.push(File { name, path: path.to_owned(), role }),
                None => refuse(path, phrase!(FileHiddenExtension)),
            }
        }
    }
    files.sort_by_cached_key(|file| file.name.split('/').map(order_of).collect::<Vec<_>>());
    Ok(files)
}

/// `None` for a source that Notepad saved with `.txt` added, which would otherwise go unchecked.
fn role_of(name: &str) -> Option<Role> {
    let (folder, file) = name.rsplit_once('/')?;
    Some(match file.rsplit_once('.') {
        Some((stem, "txt")) if stem.ends_with(".md") || stem.ends_with(".toml") => return None,
        Some((_, "md" | "markdown")) => Role::Lesson,
        Some(("course", "toml")) if folder == "content" => Role::Settings,
        Some((_, "toml")) if folder == "content/games" => Role::Game,
        _ => Role::Attachment,
    })
}

/// A text file, or why its content cannot be used.
pub fn read_source(name: &str, path: &Path) -> Result<Result<Source, Box<Diagnostic>>, Failure> {
    let file = std::fs::File::open(path).reading(path)?;
    let size = file.metadata().reading(path)?.len();
    if size > LARGEST_SOURCE {
        return Ok(Err(Box::new(Source::about(name, Code::Undecided, phrase!(LimitFile)))));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(LARGEST_SOURCE).read_to_end(&mut bytes).reading(path)?;
    Ok(Source::decode(name, bytes))
}
