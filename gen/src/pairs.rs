//! Cases on disk: `NAME.in` beside `NAME.out`.

use crate::error::{Result, cannot};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The `.in` files of a folder, by name. A missing folder has none.
pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        entries => entries.map_err(cannot("read", folder))?,
    };
    let paths: io::Result<Vec<PathBuf>> = entries.map(|entry| Ok(entry?.path())).collect();
    let mut paths = paths.map_err(cannot("read", folder))?;
    // Hidden files are editors' locks and macOS's `._` companions.
    paths
        .retain(|path| path.extension().is_some_and(|e| e == "in") && !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The `.out` file of an input, if it has one.
pub fn answer_file(input: &Path) -> Option<PathBuf> {
    Some(input.with_extension("out")).filter(|path| path.symlink_metadata().is_ok())
}

/// Returns the input's path. If the name holds anything else, the pair gets another.
pub fn write(folder: &Path, stem: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    let mut copy = 1;
    loop {
        let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
        let input_path = folder.join(format!("{stem}{suffix}.in"));
        let files = [(input_path.with_extension("out"), answer), (input_path.clone(), input)];
        if files.iter().all(|(path, bytes)| path.symlink_metadata().is_err() || holds(path, bytes))
        {
            for (path, bytes) in &files {
                create(path, bytes).map_err(cannot("write", path))?;
            }
            return Ok(input_path);
        }
        copy += 1;
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|found| found == bytes)
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match File::create_new(path) {
        Err(_) if holds(path, bytes) => Ok(()),
        // Half a case would be replayed as a whole one.
        file => file?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path)),
    }
}
