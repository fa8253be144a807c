//! Keeps built programs between runs. The cache is a convenience, so no fault in it is an error.
//!
//! A program's name is a hash of its recipe and of every file that the compiler read, so a stale
//! one is never found.

use super::language::{BINARY, DEPENDENCY_LIST};
use crate::random::stable_hash;
use crate::{home, process::Scratch};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

/// The place of one source file in the cache.
pub struct Entry {
    folder: PathBuf,
    source: PathBuf,
    /// The compiler, its version and its flags.
    recipe: Vec<u8>,
    opened: SystemTime,
}

/// A folder to build in, on the cache's disk if possible.
pub fn build_folder() -> io::Result<Scratch> {
    let in_cache =
        |cache: PathBuf| fs::create_dir_all(&cache).and_then(|()| Scratch::new(&cache)).ok();
    home::cache().and_then(in_cache).map_or_else(|| Scratch::new(&env::temp_dir()), Ok)
}

impl Entry {
    pub fn open(source: &Path, recipe: Vec<u8>) -> Option<Entry> {
        let source = source.canonicalize().ok()?;
        let folder =
            home::cache()?.join(format!("{:016x}", stable_hash(source.as_os_str().as_bytes())));
        Some(Entry { folder, source, recipe, opened: SystemTime::now() })
    }

    /// Links the program into `build_folder`, where another judge's rebuild cannot take it away.
    pub fn fetch(&self, build_folder: &Path) -> Option<()> {
        let files = self.files_read(&self.folder)?;
        fs::hard_link(self.program_path(&files)?, build_folder.join(BINARY)).ok()
    }

    pub fn keep(&self, build_folder: &Path) -> Option<()> {
        let files = self.files_read(build_folder)?;
        let program = self.program_path(&files)?;
        for file in &files {
            // A file that was saved during the build may not be what was built.
            (file.metadata().ok()?.modified().ok()? < self.opened).then_some(())?;
        }
        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder).ok()?;
        fs::hard_link(build_folder.join(BINARY), program).ok()?;
        fs::rename(build_folder.join(DEPENDENCY_LIST), self.folder.join(DEPENDENCY_LIST)).ok()
    }

    fn files_read(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        let mut files = prerequisites(&fs::read(folder.join(DEPENDENCY_LIST)).ok()?)?;
        files.push(self.source.clone());
        Some(files)
    }

    fn program_path(&self, files: &[PathBuf]) -> Option<PathBuf> {
        let mut key = self.recipe.clone();
        for file in files {
            key.extend(stable_hash(&fs::read(file).ok()?).to_le_bytes());
        }
        Some(self.folder.join(format!("{:016x}", stable_hash(&key))))
    }
}

/// Those of a makefile's first rule. A name that is misread is not found, and so only costs a build.
fn prerequisites(makefile: &[u8]) -> Option<Vec<PathBuf>> {
    let start = makefile.windows(2).position(|pair| pair == b": ")? + 2;
    let (mut names, mut bytes) = (vec![Vec::new()], makefile[start..].iter().copied());
    loop {
        match bytes.next()? {
            b'\n' => break,
            b' ' => names.push(Vec::new()),
            b'\\' => names.last_mut()?.extend(bytes.next().filter(|&byte| byte != b'\n')),
            byte => names.last_mut()?.push(byte),
        }
    }
    names.retain(|name| !name.is_empty());
    Some(names.iter().map(|name| OsStr::from_bytes(name).into()).collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[test]
    fn prerequisites_may_hold_spaces_and_span_lines() {
        let found = super::prerequisites(b"out: /a\\ b/x.c \\\n  y.h\n\nz.h:\n").unwrap();
        assert_eq!(found, [Path::new("/a b/x.c"), Path::new("y.h")]);
    }
}
