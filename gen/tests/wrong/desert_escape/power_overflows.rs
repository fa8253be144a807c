// Verdict: RE
// 3^(X - 3) does not fit 128 bits.
mod parts;

fn main() {
    parts::for_each_case(|x, y| {
        parts::closed_form(x, y, || (y + 2).div_ceil(3u128.checked_pow((x - 3) as u32).unwrap()))
    });
}
