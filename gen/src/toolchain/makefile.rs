//! Reads the list of files that a compiler says it read.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// Those of the first rule. A name that is misread is not found, and so only costs a build.
pub fn prerequisites(makefile: &[u8]) -> Option<Vec<PathBuf>> {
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
