//! Turns users' files into programs, through the cache.

use super::cache::{self, Entry};
use super::job::{Chore, Compiled};
use super::languages::{self, Language};
use super::order::{Order, Purpose};
use super::recipe::Recipe;
use super::tool::{self, Tool};
use super::{launch, template};
use crate::error::{Result, cannot, fault};
use crate::process::{Pool, Program, Scratch, Worker};
use crate::text::escape;
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// The program, or the compiler's message, safe to print.
pub type Built = std::result::Result<Program, String>;

/// What became of one file, however many orders name it.
enum Product {
    Executable,
    Compiled { language: &'static Language, runtime: Option<Tool>, folder: Arc<Scratch> },
    Refused(String),
}

/// Calls `starting` as it turns to each file.
pub fn build_all(
    orders: &[Order],
    pool: &mut Pool,
    starting: &(dyn Fn(&Path) + Sync),
) -> Result<Vec<Built>> {
    // An absolute path works from any folder, is never taken for an option, nor sought in PATH.
    let absolute = |order: &Order| path::absolute(order.file).map_err(cannot("read", order.file));
    let sources = orders.iter().map(absolute).collect::<Result<Vec<PathBuf>>>()?;
    let is_first = |&index: &usize| !sources[..index].contains(&sources[index]);
    let firsts: Vec<usize> = (0..orders.len()).filter(is_first).collect();
    let (products, chores): (Vec<Product>, Vec<Option<Chore>>) = pool
        .map(firsts.len(), |index, worker| {
            starting(orders[firsts[index]].file);
            build(orders[firsts[index]].file, &sources[firsts[index]], worker)
        })?
        .into_iter()
        .unzip();
    chores.into_iter().flatten().for_each(|chore| chore());
    let deliver = |(order, source): (&Order, &PathBuf)| {
        let index = firsts.iter().position(|&first| sources[first] == *source);
        deliver(&products[index.expect("each source was built")], order, source)
    };
    Ok(orders.iter().zip(&sources).map(deliver).collect())
}

fn deliver(product: &Product, order: &Order, source: &Path) -> Built {
    let name = escape::path(order.file);
    let program = match product {
        Product::Refused(message) => return Err(message.clone()),
        Product::Executable => Program::new(name, vec![source.into()]),
        Product::Compiled { language, runtime, folder } => {
            let command =
                launch::command(language, runtime.as_ref(), source, &folder.0, order.memory_bytes);
            Program {
                is_warm_python: language.is_python && order.purpose == Purpose::Helper,
                _build_folder: Some(Arc::clone(folder)),
                ..Program::new(name, command)
            }
        }
    };
    Ok(Program { environment: template::judges_environment(), ..program })
}

/// `file` is `source` as the user wrote it.
fn build(file: &Path, source: &Path, worker: &mut Worker) -> Result<(Product, Option<Chore>)> {
    let name = escape::path(file);
    if !file.metadata().map_err(cannot("read", file))?.is_file() {
        fault(format!("{name} is not a file; expected source code or an executable"))
    } else if let Some(language) = Language::of(file) {
        File::open(file).map_err(cannot("read", file))?;
        fetch_or_compile(&Recipe::new(language, file, source, worker)?, worker)
    } else if tool::is_executable(file) {
        Ok((Product::Executable, None))
    } else {
        let known = languages::usual_extensions();
        fault(format!("{name} is not executable; expected one of {known}, or `chmod +x`"))
    }
}

fn fetch_or_compile(recipe: &Recipe, worker: &mut Worker) -> Result<(Product, Option<Chore>)> {
    let Recipe { language, source, .. } = *recipe;
    let new_folder = || cache::build_folder().map_err(cannot("make a folder to build", source));
    let runtime = recipe.runtime()?;
    let product = |folder| Product::Compiled { language, runtime, folder: Arc::new(folder) };
    let entry = recipe.key().and_then(Entry::new);
    let fetched = new_folder()?;
    if entry.as_ref().is_some_and(|entry| entry.fetch(&fetched.0)) {
        return Ok((product(fetched), None));
    }
    let folder = new_folder()?;
    let mut job = recipe.job(&folder.0);
    let (started, stamp) = (SystemTime::now(), cache::stamp(source));
    let (compiled, chore) = ((language.compile)(&mut job, worker)?, job.afterwards);
    match (compiled, entry) {
        (Compiled::Refused(message), _) => return Ok((Product::Refused(message), chore)),
        // The stamp holds even where the source's disk keeps another time than ours.
        (Compiled::From(mut inputs), Some(entry)) if stamp == cache::stamp(source) => {
            inputs.read.push(source.into());
            inputs.sought.extend(recipe.project_files());
            entry.keep(&folder.0, &inputs, started);
        }
        _ => {}
    }
    Ok((product(folder), chore))
}
