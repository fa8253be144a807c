//! The file that programs read. Unlike a pipe it cannot block us, whether or not they read it.

use super::tree;
use crate::process::sys;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

pub struct Input {
    file: File,
    path: PathBuf,
}

impl Input {
    /// In memory where that can be: ext4 writes a file to disk each time it has been emptied.
    pub fn new(scratch: &Path) -> io::Result<Input> {
        if let Some(file) = sys::memory_file().filter(|_| tree::has_proc()) {
            return Ok(Input { path: format!("/proc/self/fd/{}", file.as_raw_fd()).into(), file });
        }
        let path = scratch.join("launcher-input");
        Ok(Input { file: File::create(&path)?, path })
    }

    pub fn replace(&mut self, bytes: &mut impl Read) -> io::Result<()> {
        self.file.rewind()?;
        let length = io::copy(bytes, &mut self.file)?;
        self.file.set_len(length)
    }

    /// For reading only, and from the start.
    pub fn open(&self) -> io::Result<File> {
        File::open(&self.path)
    }
}
