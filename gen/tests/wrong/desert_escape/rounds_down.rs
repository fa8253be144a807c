// Verdict: WA
// The correction is rounded down, not up.
mod parts;

fn main() {
    parts::for_each_case(|x, y| {
        parts::closed_form(x, y, || (y + 2) / 3u128.pow((x - 3).min(40) as u32))
    });
}
