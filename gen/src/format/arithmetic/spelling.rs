//! Numbers as an input spells them. A real one is held in units of its last decimal place.

/// Takes only what testlib does: no plus sign, leading zero, `-0` or exponent. But `-0.00` is how
/// generators print a small negative real, and older judges write `.75`. There may be fewer decimals
/// than `decimals`.
pub fn read_number(token: &[u8], decimals: u32) -> Option<i128> {
    let digits = token.strip_prefix(b"-").unwrap_or(token);
    let (whole, fraction) = match digits.iter().position(|&byte| byte == b'.') {
        Some(point) if point + 1 < digits.len() => (&digits[..point], &digits[point + 1..]),
        _ => (digits, &[][..]),
    };
    if digits.is_empty() || matches!(whole, [b'0', _, ..]) {
        return None;
    }
    let missing = (decimals as usize).checked_sub(fraction.len())?;
    let mut magnitude: u128 = 0;
    for &digit in whole.iter().chain(fraction).chain(std::iter::repeat_n(&b'0', missing)) {
        if !digit.is_ascii_digit() || magnitude > u128::MAX / 10 - 1 {
            return None;
        }
        magnitude = magnitude * 10 + u128::from(digit - b'0');
    }
    let magnitude = i128::try_from(magnitude).ok()?;
    if digits.len() == token.len() {
        Some(magnitude)
    } else {
        (magnitude > 0 || !fraction.is_empty()).then_some(-magnitude)
    }
}

pub fn write_number(out: &mut Vec<u8>, value: i128, decimals: u32) {
    if value < 0 {
        out.push(b'-');
    }
    let start = out.len();
    let mut rest = value.unsigned_abs();
    for index in 0.. {
        // Dividing 128 bits is many times slower.
        let tens = u64::try_from(rest).map_or_else(|_| rest / 10, |rest| (rest / 10).into());
        out.push(b'0' + (rest - tens * 10) as u8);
        rest = tens;
        if index + 1 == decimals {
            out.push(b'.');
        } else if rest == 0 && index >= decimals {
            break;
        }
    }
    out[start..].reverse();
}

pub fn show_number(value: i128, decimals: u32) -> String {
    let mut text = Vec::new();
    write_number(&mut text, value, decimals);
    String::from_utf8_lossy(&text).into_owned()
}
