//! What a runner and its launcher say to each other: frames of a tag, a length and bytes.

use super::{Ending, Limits, Usage};
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::os::unix::{ffi::OsStrExt, process::ExitStatusExt};
use std::process::ExitStatus;
use std::time::Duration;

// To the launcher.
pub const RUN: u8 = b'R';
pub const CANCEL: u8 = b'C';
// From the launcher. A run is over with ENDED or FAILED.
pub const STDOUT: u8 = b'O';
pub const STDERR: u8 = b'E';
pub const STILL_RUNNING: u8 = b'.';
pub const ENDED: u8 = b'D';
pub const FAILED: u8 = b'F';

pub fn send(to: &mut impl Write, tag: u8, payload: &[u8]) -> io::Result<()> {
    to.write_all(&[&[tag][..], &(payload.len() as u32).to_le_bytes(), payload].concat())
}

pub fn receive(from: &mut impl Read) -> io::Result<(u8, Vec<u8>)> {
    let mut header = [0; 5];
    from.read_exact(&mut header)?;
    let [tag, length @ ..] = header;
    let mut payload = vec![0; u32::from_le_bytes(length) as usize];
    from.read_exact(&mut payload)?;
    Ok((tag, payload))
}

fn pack(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn unpack<const N: usize>(bytes: &[u8]) -> ([u64; N], &[u8]) {
    let number = |i: usize| u64::from_le_bytes(std::array::from_fn(|byte| bytes[8 * i + byte]));
    (std::array::from_fn(number), &bytes[8 * N..])
}

pub fn encode_request(command: &[OsString], limits: Limits) -> Vec<u8> {
    let words: Vec<&[u8]> = command.iter().map(|word| word.as_bytes()).collect();
    let numbers = [limits.cpu.as_micros() as u64, limits.memory_bytes, limits.output_bytes];
    [pack(&numbers), words.join(&0)].concat()
}

pub fn decode_request(payload: &[u8]) -> (Vec<&OsStr>, Limits) {
    let ([cpu, memory_bytes, output_bytes], words) = unpack(payload);
    let command = words.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    (command, Limits { cpu: Duration::from_micros(cpu), memory_bytes, output_bytes })
}

/// Wait statuses fit 16 bits, so the launcher's own reasons are numbered from here.
const FIRST_STOP: u64 = 1 << 32;
const STOPS: [Ending; 5] =
    [Ending::OutOfTime, Ending::Asleep, Ending::OutOfMemory, Ending::Flooding, Ending::Cancelled];

pub fn encode_result(ending: Ending, usage: Usage) -> Vec<u8> {
    let code = match ending {
        Ending::Exited(status) => status.into_raw() as u64,
        stop => FIRST_STOP + STOPS.iter().take_while(|&&other| other != stop).count() as u64,
    };
    pack(&[code, usage.cpu.as_micros() as u64, usage.peak_bytes])
}

pub fn decode_result(payload: &[u8]) -> (Ending, Usage) {
    let ([code, cpu, peak_bytes], _) = unpack(payload);
    let ending = match code.checked_sub(FIRST_STOP) {
        Some(stop) => STOPS[stop as usize],
        None => Ending::Exited(ExitStatus::from_raw(code as i32)),
    };
    (ending, Usage { cpu: Duration::from_micros(cpu), peak_bytes })
}
